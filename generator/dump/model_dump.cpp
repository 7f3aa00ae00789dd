#include "generator/dump/model_dump.h"

#include <fmt/core.h>

#include <filesystem>

#include "generator/dump/outline.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Words = std::vector<std::string>;

Words declaration_words(const std::string& kind, const Declaration& declaration,
                        const Words& details) {
  Words words{kind, declaration.qualified_name};
  append(words, details);
  const Location& place = declaration.location;
  append(
      words,
      {word_if(declaration.is_deprecated, "deprecated"), word_if(!declaration.glue_sees, "unseen"),
       fmt::format("({}:{})", std::filesystem::path(place.file).filename().string(), place.line)});
  return words;
}

void add_declaration(Outline& out, const std::string& kind, const Declaration& declaration,
                     const Words& details) {
  out.line(declaration_words(kind, declaration, details));
}

// As it was written, and as it resolves where that differs.
std::string type_words(const Type& type) {
  const std::string written = display(type);
  const std::string resolved = canonical(type);
  return "'" + written + "'" + (resolved == written ? "" : " = '" + resolved + "'");
}

std::string symbol_words(const std::optional<Symbol>& symbol, const std::vector<Symbol>& uses) {
  Words words;
  if (symbol) words.push_back("symbol=" + symbol->name);
  for (const Symbol& used : uses) words.push_back("uses=" + used.name);
  return join(words, " ");
}

std::string access_word(Visibility access) {
  if (access == Visibility::Public) return "";
  return access == Visibility::Protected ? "protected" : "private";
}

std::string function_word(Function::Role role) {
  switch (role) {
    case Function::Role::Static:
      return "static-method";
    case Function::Role::Method:
      return "method";
    case Function::Role::Conversion:
      return "conversion";
    case Function::Role::Constructor:
      return "constructor";
    default:
      return "function";
  }
}

void add_function(Outline& out, const Function& function) {
  const Type& type = *function.type;
  const Words details{function.template_arguments,
                      "->",
                      type_words(*type.inner),
                      access_word(function.access),
                      word_if(function.is_const, "const"),
                      function.ref_qualifier,
                      word_if(function.is_virtual, "virtual"),
                      word_if(function.is_pure, "pure"),
                      word_if(function.is_deleted, "deleted"),
                      word_if(type.is_noexcept, "noexcept"),
                      word_if(type.is_variadic, "variadic"),
                      word_if(function.friend_of.has_value(), "friend"),
                      symbol_words(function.symbol, function.uses)};
  out.section(declaration_words(function_word(function.role), function, details), [&] {
    for (const Parameter& parameter : type.parameters) {
      out.line({"parameter", parameter.name, type_words(*parameter.type),
                word_if(parameter.nonnull, "nonnull"),
                word_if(parameter.has_default, "has-default")});
    }
  });
}

void add_record(Outline& out, const Record& record, const Model& model) {
  const Abilities& can = record.abilities;
  const Words details{record.is_complete
                          ? fmt::format("size={} alignment={}", record.size, record.alignment)
                          : "incomplete",
                      word_if(record.is_plain, "plain"),
                      word_if(record.holds_pointers, "holds-pointers"),
                      word_if(can.is_abstract, "abstract"),
                      word_if(!can.is_copyable, "not-copyable"),
                      word_if(!can.is_destructible, "not-destructible"),
                      setting("problem", record.problem)};
  const char* kind = record.is_union ? "union" : record.is_class ? "class" : "struct";
  out.section(declaration_words(kind, record, details), [&] {
    for (const Base& base : record.bases) {
      out.line({"base", model.records[base.record].qualified_name, access_word(base.access),
                word_if(base.is_virtual, "virtual"), word_if(base.is_at_start, "at-start")});
    }
    if (record.virtual_symbols) out.line({"vtable", record.virtual_symbols->vtable.name});
    for (const Field& field : record.fields) {
      add_declaration(out, "field", field,
                      {type_words(*field.type), fmt::format("bit={}", field.bit_offset),
                       field.bit_width ? fmt::format("width={}", *field.bit_width) : ""});
    }
    for (const Function& method : record.methods) add_function(out, method);
  });
}

void add_enum(Outline& out, const Enum& enumeration) {
  const Words details{type_words(*enumeration.integer), word_if(enumeration.is_scoped, "scoped")};
  out.section(declaration_words("enum", enumeration, details), [&] {
    for (const Enumerator& one : enumeration.enumerators)
      out.line({one.name, constant_word(one.value)});
  });
}

void add_macro(Outline& out, const Macro& macro) {
  add_declaration(out, "macro", macro,
                  {word_if(macro.is_function_like, "(" + join(macro.parameters, ", ") + ")"),
                   macro.type ? type_words(*macro.type) : "", constant_word(macro.value),
                   setting("alias", macro.aliased_function), symbol_words({}, macro.uses)});
  if (macro.as_function) add_function(out, *macro.as_function);
}

}  // namespace

std::string dump_model(const Model& model) {
  Outline out;
  out.line({"language", model.language == Language::C ? "C" : "C++",
            word_if(model.uses_cpp, "uses-cpp")});
  const auto each_bound = [&](const auto& declarations, const auto& add) {
    for (const auto& declaration : declarations) {
      if (model.headers[declaration.header].is_bound) add(declaration);
    }
  };

  each_bound(model.typedefs, [&](const Typedef& alias) {
    add_declaration(out, "typedef", alias, {type_words(*alias.type->inner)});
  });
  each_bound(model.enums, [&](const Enum& enumeration) { add_enum(out, enumeration); });
  each_bound(model.records, [&](const Record& record) { add_record(out, record, model); });
  each_bound(model.functions, [&](const Function& function) { add_function(out, function); });
  each_bound(model.variables, [&](const Variable& variable) {
    add_declaration(out, "variable", variable,
                    {type_words(*variable.type), constant_word(variable.value),
                     symbol_words(variable.symbol, variable.uses)});
  });
  each_bound(model.macros, [&](const Macro& macro) { add_macro(out, macro); });
  each_bound(model.unsupported, [&](const Unsupported& other) {
    add_declaration(out, other.kind == Unsupported::Kind::Template ? "template" : "unusable", other,
                    {other.error});
  });
  return out.text();
}

}  // namespace infobind
