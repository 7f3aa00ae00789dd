#include "generator/driver/culprits.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <nlohmann/json.hpp>

#include "generator/emit/native_abi.h"
#include "generator/plan/java_names.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Json = nlohmann::json;

// What stands for an origin: a word of the generated code, a whole file, or a rule's own text.
const std::string kWords = "words";
const std::string kFiles = "files";
const std::string kTexts = "texts";

Json origin_at(const Location& location, const std::string& description) {
  return {location.file, location.line, location.column, description};
}

void add_texts(const Preset& preset, Json& texts) {
  for (const Info& rule : preset.rules) {
    if (rule.java_text) texts[*rule.java_text] = origin_at(rule.location, "this rule's javaText");
    if (rule.base) texts["extends " + *rule.base] = origin_at(rule.location, "this rule's base");
    for (const std::string& annotation : rule.annotations.value_or(std::vector<std::string>{}))
      texts[annotation] = origin_at(rule.location, "this rule's annotations");
  }
  for (const auto& parent : preset.parents) add_texts(*parent, texts);
}

// Members and wrappers have an empty line between them.
std::string paragraph_around(const std::vector<std::string>& lines, size_t index) {
  while (index > 0 && !lines[index - 1].empty()) --index;
  std::string paragraph;
  for (; index < lines.size() && !lines[index].empty(); ++index) paragraph += lines[index] + "\n";
  return paragraph;
}

// A short line, such as a closing brace, could be anyone's.
const Json* rule_that_wrote(const std::string& line, const Json& texts) {
  constexpr size_t kShortestLine = 8;
  for (const auto& [text, origin] : texts.get_ref<const Json::object_t&>()) {
    if (line.size() >= kShortestLine && text.find(line) != std::string::npos) return &origin;
  }
  for (const auto& [text, origin] : texts.get_ref<const Json::object_t&>()) {
    if (!trim(text).empty() && line.find(trim(text)) != std::string::npos) return &origin;
  }
  return nullptr;
}

const Json* named_in(const std::string& code, const Json& words) {
  static const RE2 kWord(R"(([\w$]+))");
  re2::StringPiece rest(code);
  for (std::string word; RE2::FindAndConsume(&rest, kWord, &word);) {
    if (words.contains(word)) return &words[word];
  }
  return nullptr;
}

const Json* origin_of_line(const std::string& file, const std::vector<std::string>& lines,
                           size_t index, const Json& origins) {
  const std::string line(trim(lines[index]));
  const Json* origin = file.ends_with(".java") ? rule_that_wrote(line, origins[kTexts]) : nullptr;
  if (origin == nullptr) origin = named_in(line, origins[kWords]);
  if (origin == nullptr) origin = named_in(paragraph_around(lines, index), origins[kWords]);
  return origin == nullptr && origins[kFiles].contains(file) ? &origins[kFiles][file] : origin;
}

}  // namespace

std::string origins_of(const Binding& binding, const Preset& preset) {
  std::map<size_t, Json> by_order;
  for (const Report::Entry& entry : binding.report.bound_entries())
    by_order.emplace(entry.order, origin_at(entry.location, "'" + entry.name + "'"));
  Json origins{{kWords, Json::object()}, {kFiles, Json::object()}, {kTexts, Json::object()}};
  const auto add = [&](const std::string& kind, const std::string& key, size_t order) {
    if (by_order.contains(order)) origins[kind][key] = by_order.at(order);
  };
  for (const JavaClass& java : binding.plan.classes) {
    if (java.is<PointerClass, CallbackClass, EnumClass>()) {
      add(kFiles, "java/" + replace_all(java.qualified_name, ".", "/") + ".java", java.order);
      add(kWords, "ib_type_of_" + java.key, java.order);
      if (const Overrides* overrides = overrides_of(java))
        add(kWords, overrides->subclass->name, java.order);
    }
    for (const Member& member : java.members) {
      for (const NativeFunction* native : natives_of(member)) {
        add(kWords, native_name(*native), head_of(member).order);
        add(kWords, wrapper_name(binding.plan, *native), head_of(member).order);
      }
    }
  }
  add_texts(preset, origins[kTexts]);
  return origins.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void name_culprits(const Generated& generated, Diagnostics& diagnostics) {
  constexpr size_t kMostPlaces = 100;
  // gcc says "In function 'void f()'" of an error in inline code, which has no line of ours.
  static const RE2 kPlace(R"((?:^|[\s'])((?:java|c|jni)/[^\s:]+):(?:(\d+)|( In function.*)))");
  const Json origins = Json::parse(generated.origins);
  std::string errors;
  for (const Diagnostic& problem : diagnostics.all()) {
    if (problem.severity == Severity::Error) errors += "\n" + problem.message;
  }
  std::map<std::string, std::vector<std::string>> lines_by_file;
  re2::StringPiece rest(errors);
  std::string file;
  std::string number;
  std::string function;
  for (size_t count = 0;
       count < kMostPlaces && RE2::FindAndConsume(&rest, kPlace, &file, &number, &function);
       ++count) {
    if (!generated.sources.contains(file)) continue;
    std::vector<std::string>& lines = lines_by_file[file];
    if (lines.empty()) lines = split(generated.sources.at(file), '\n');
    const size_t index = std::strtoul(number.c_str(), nullptr, 10) - 1;
    const Json* origin = index < lines.size() ? origin_of_line(file, lines, index, origins)
                                              : named_in(function, origins[kWords]);
    if (origin == nullptr) continue;
    diagnostics.add({Severity::Note,
                     {(*origin)[0], (*origin)[1], (*origin)[2]},
                     "the code that fails comes from " + (*origin)[3].get<std::string>()});
  }
}

}  // namespace infobind
