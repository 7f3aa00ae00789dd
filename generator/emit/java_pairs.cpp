#include "generator/emit/java_pairs.h"

#include <fmt/core.h>

#include "generator/emit/source_text.h"
#include "generator/plan/java_types.h"

namespace infobind {

std::vector<std::string> pair_members(const JavaClass& java, JavaImports& imports) {
  const ContainerApi& api = *java.as<PointerClass>().container;
  if (!api.pairs) return {};
  const PairAccess& pairs = *api.pairs;
  std::map<std::string, std::string> values{{"name", simple_name(java.qualified_name)},
                                            {"is_constructible", flag(api.is_constructible)},
                                            {"is_nested", flag(pairs.depth > 1)},
                                            {"Math", imports.refer("java.lang.Math")}};
  std::string brackets;
  for (size_t i = 0; i < pairs.depth; ++i) {
    values["indices"] += fmt::format("{}long i{}", i == 0 ? "" : ", ", i);
    values["pair"] += fmt::format("{}get(i{})", i == 0 ? "" : ".", i);
    brackets += "[]";
  }

  std::vector<std::string> members;
  for (size_t i = 0; i < pairs.reads.size(); ++i) {
    values["member"] = i == 0 ? "first" : "second";
    values["Read"] = imports.refer(pairs.reads.at(i));
    members.push_back(render("pair_getter", values));
    for (const JavaType& type : pairs.writes.at(i)) {
      values["Written"] = imports.refer(type);
      members.push_back(render("pair_setter", values));
    }
  }
  for (const JavaType& first : pairs.writes[0]) {
    for (const JavaType& second : pairs.writes[1]) {
      values["Firsts"] = imports.refer(first) + brackets;
      values["Seconds"] = imports.refer(second) + brackets;
      members.push_back(render("pair_fill", values));
    }
  }
  return members;
}

}  // namespace infobind
