#include "generator/model/glue_view.h"

#include <unordered_set>

#include "infomap/text.h"

namespace infobind {
namespace {

template <typename SomeDeclaration>
std::string fingerprint(const SomeDeclaration& declaration, const Type* type) {
  std::string text = declaration.qualified_name + " " + (type == nullptr ? "" : canonical(*type));
  if constexpr (std::is_same_v<SomeDeclaration, Record>) {
    text += declaration.is_complete ? " {}" : " ;";
  } else if constexpr (std::is_same_v<SomeDeclaration, Field>) {
    text += declaration.bit_width ? " :" : "";
  }
  return text;
}

// The glue's view has no instances, nor the foreign classes that only those mention. Trial
// compilation checks what uses them.
bool is_beyond_view(const Record& record, const Model& model,
                    const std::map<std::string, const Record*>& glue_records) {
  return record.is_templated ||
         (!model.headers[record.header].is_bound && !glue_records.contains(record.qualified_name));
}

}  // namespace

void mark_unseen(Model& model, const Model& glue_view) {
  std::unordered_set<std::string> seen;
  for_each_declaration(glue_view, [&](const auto& declaration, const Type* type) {
    seen.insert(fingerprint(declaration, type));
  });
  std::map<std::string, const Record*> glue_records;
  for (const Record& record : glue_view.records) glue_records[record.qualified_name] = &record;
  for_each_declaration(model, [&](auto& declaration, const Type* type) {
    declaration.glue_sees =
        seen.contains(fingerprint(declaration, type)) ||
        (declaration.parent &&
         is_beyond_view(model.records[*declaration.parent], model, glue_records));
  });
  for (Function& function : model.functions) function.glue_sees |= !function.instance_key.empty();
  for (Record& record : model.records) {
    if (is_beyond_view(record, model, glue_records)) {
      record.glue_sees = true;
    } else if (record.glue_sees && glue_records.contains(record.qualified_name) &&
               !record.name.empty()) {
      // It keeps the size that the glue gives it.
      record.size = glue_records.at(record.qualified_name)->size;
      record.alignment = glue_records.at(record.qualified_name)->alignment;
    }
  }
}

void mark_unseen(Model& model, std::string_view preprocessed) {
  std::unordered_set<std::string_view> words;
  for (const auto* at = preprocessed.begin(); at != preprocessed.end();) {
    const auto* start = std::find_if(at, preprocessed.end(), is_word_char);
    at = std::find_if_not(start, preprocessed.end(), is_word_char);
    words.emplace(start, at);
  }
  for_each_declaration(model, [&](Declaration& declaration, const Type*) {
    // Compilers escape other letters in this output, and an operator's name is no one word.
    const bool is_ascii_word = std::ranges::all_of(declaration.name, [](char c) {
      return static_cast<unsigned char>(c) < 0x80 && is_word_char(c);
    });
    if (is_ascii_word && !declaration.name.empty() && !words.contains(declaration.name)) {
      declaration.glue_sees = false;
    }
  });
}

}  // namespace infobind
