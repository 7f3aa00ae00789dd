#include "generator/cli/remedy.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <nlohmann/json.hpp>

#include "generator/cli/declarations.h"
#include "infomap/text.h"

namespace infobind {
namespace {

std::string quoted_json(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string rule(const std::string& key, const std::string& fields, std::string_view comment = "") {
  return fmt::format(R"({{"cppNames": {}, {}}}{}{})", quoted_json(key), fields,
                     comment.empty() ? "" : "  // ", comment);
}

// A function's key has its parameters, so that it leaves the other overloads alone.
std::string key_of(const Report::Entry& entry, const Model& model) {
  for (const auto& [declaration, type] : declarations_in(model)) {
    if (!is_about(entry, *declaration) || type == nullptr || type->kind != Type::Kind::Function) {
      continue;
    }
    std::vector<std::string> parameters;
    for (const Parameter& parameter : type->parameters)
      parameters.push_back(display(*parameter.type));
    return fmt::format("{}({})", entry.name, join(parameters, ", "));
  }
  return entry.name;
}

// Such as "Point_line12", which no other declaration is likely to have.
std::string other_name(const Report::Entry& entry) {
  std::string word = "renamed";
  RE2::PartialMatch(entry.name, R"((?:^|::)([A-Za-z_]\w*)[^:]*$)", &word);
  return fmt::format("{}_line{}", word, entry.location.line);
}

// One `type` for each entry of the first list in the declaration's text that `list` captures.
std::vector<std::string> one_for_each(const std::string& type, const Report::Entry& entry,
                                      const char* list) {
  std::string entries;
  RE2::PartialMatch(source_of(entry.location), list, &entries);
  entries = entries.substr(0, entries.find("..."));
  std::vector<std::string> types;
  for (const std::string& part : split(entries, ',')) {
    if (!trim(part).empty()) types.push_back(type);
  }
  return types;
}

}  // namespace

// It goes by the wording of the reason; tests/workflows apply each suggestion.
std::string remedy_for(const Report::Entry& skipped, const Model& model) {
  const auto says = [&](std::string_view words) {
    return skipped.reason.find(words) != std::string::npos;
  };
  if (says("with javaNames")) {
    return rule(key_of(skipped, model), R"("javaNames": )" + quoted_json(other_name(skipped)));
  }
  if (says(R"("translate": false)")) return rule(skipped.name, R"("translate": false)");
  if (says("needs a cppTypes rule")) {
    std::vector<std::string> types = one_for_each(R"("int")", skipped, R"(\(([^)]*)\))");
    types.emplace_back(R"("int")");
    return rule(skipped.name, fmt::format(R"("cppTypes": [{}])", join(types, ", ")),
                "put in the types of its result and its parameters");
  }
  if (skipped.kind == "template" && says("name one in a rule")) {
    const auto arguments = one_for_each("int", skipped, R"(template\s*<([^>]*)>)");
    return rule(
        fmt::format("{}<{}>", skipped.name, arguments.empty() ? "int" : join(arguments, ", ")),
        R"("define": true)", "put in the template arguments");
  }
  std::string place;
  if (says(R"(needs "cast": true)") &&
      RE2::PartialMatch(skipped.reason, R"(^the rule at (.*:\d+:\d+) gives)", &place)) {
    return fmt::format(R"(// add "cast": true to the rule at {})", place);
  }
  return "";
}

}  // namespace infobind
