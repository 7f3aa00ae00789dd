#include "generator/bind/classes/written_classes.h"

#include <set>

#include "generator/model/type_text.h"

namespace infobind {
namespace {

std::string qualified_cpp_name_of(const WrittenMember& member) {
  const std::string scope = member.type.value_of("Namespace");
  return (scope.empty() ? "" : scope + "::") + cpp_name_of(member);
}

std::set<std::string> types_named_by_rules(const Preset& preset) {
  std::set<std::string> names;
  for (const Info& rule : preset.rules) {
    for (const Info::List& list : {rule.pointer_types, rule.value_types}) {
      for (const std::string& entry : list.value_or(std::vector<std::string>{}))
        names.insert(parse_annotated_type(entry).value().type);
    }
    if (rule.base) names.insert(*rule.base);
  }
  return names;
}

}  // namespace

JavaClass& declare_written_class(const WrittenMember& member, const std::string& outer,
                                 ClassTable& classes) {
  JavaClass& java = classes.add(WrittenClass{}, member.name, "", outer);
  classes.facts_of(java).type = read_type_text(qualified_cpp_name_of(member));
  return java;
}

void declare_written_classes(const Preset& preset, ClassTable& classes) {
  const std::set<std::string> named = types_named_by_rules(preset);
  const std::string& global = classes.global().qualified_name;
  for (const Info& rule : preset.rules) {
    if (!rule.java_text || !rule.cpp_names.empty() || rule.match) continue;
    for (const WrittenMember& member : parse_java_members(*rule.java_text)) {
      if (member.kind != WrittenMember::Kind::Class ||
          classes.generated(qualify(global, member.name)) != nullptr) {
        continue;
      }
      // In a package, the struct's generated class lies elsewhere and can stay.
      const bool replaces_struct = classes.is_one_class() && !member.type.type.empty();
      classes.make_findable(declare_written_class(member, global, classes),
                            named.contains(member.name) ? member.name : "",
                            replaces_struct ? qualified_cpp_name_of(member) : "");
    }
  }
}

}  // namespace infobind
