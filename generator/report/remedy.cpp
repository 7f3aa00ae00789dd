#include "generator/report/remedy.h"

#include <fmt/core.h>

#include "infomap/text.h"

namespace infobind {
namespace {

// Such as "Point_line12", which no other declaration is likely to have.
std::string other_name(const Declaration& declaration) {
  const std::string& name = declaration.name;
  const std::string word(name.begin(), std::ranges::find_if_not(name, is_word_char));
  return fmt::format("{}_line{}", word.empty() ? "renamed" : word, declaration.location.line);
}

}  // namespace

std::optional<Remedy> remedy_for(const Unbindable& why, const Declaration& declaration,
                                 const Type* function) {
  Remedy remedy;
  std::string key = declaration.qualified_name;
  switch (skip_kind(why.code).fix) {
    case Fix::None:
      return {};
    case Fix::AllowCast:
      remedy.rule.cast = true;
      remedy.amends = why.details.rule;
      return remedy;
    case Fix::Rename:
      // With its parameters, a function's key leaves the other overloads alone.
      if (function != nullptr) key += parameter_list(*function, function->parameters.size());
      remedy.rule.java_names = {{other_name(declaration)}};
      break;
    case Fix::GiveSignature:
      remedy.rule.cpp_types.emplace(why.details.arity + 1, "int");
      remedy.note = "put in the types of its result and its parameters";
      break;
    case Fix::NameInstance:
      key += "<" +
             join(std::vector<std::string>(std::max<size_t>(why.details.arity, 1), "int"), ", ") +
             ">";
      remedy.rule.define = true;
      remedy.note = "put in the template arguments";
      break;
  }
  remedy.rule.cpp_names = {{key, {}}};
  return remedy;
}

}  // namespace infobind
