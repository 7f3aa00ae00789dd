#include "generator/bind/classes/written_classes.h"

#include <fmt/core.h>

#include <set>

#include "generator/model/type_text.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using MemberKind = WrittenMember::Kind;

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

bool needs_an_object(const WrittenMember& member) {
  if (member.kind == MemberKind::Native) return !contains(member.modifiers, "static");
  return member.kind == MemberKind::Constructor && member.parameters.size() == 1 &&
         simple_name(member.parameters.front().type.type) == "Pointer";
}

// Any other class only groups natives. Its superclass may be one that nothing here knows.
bool stands_for_type(const WrittenMember& member) {
  const AnnotatedType& base = member.type;
  if (!member.value_type.empty() || base.has("Name") || base.has("Opaque")) return true;
  return base.type.ends_with("Pointer") ||
         (!base.type.empty() && std::ranges::any_of(member.members, needs_an_object));
}

void name_in_cpp(const WrittenMember& member, const JavaClass& java, ClassTable& classes) {
  const std::string scope = scope_within(classes.facts_of(java.outer).cpp_scope, member.type);
  ClassFacts& facts = classes.facts_of(java);
  facts.cpp_scope = scope;
  if (!stands_for_type(member)) return;
  const std::string name = cpp_name_of(member);
  facts.cpp_scope = scope.empty() || name.starts_with("::") ? name : scope + "::" + name;
  facts.type = read_type_text(facts.cpp_scope);
  facts.enum_primitive = member.value_type;
}

void declare_in_file(const WrittenMember& member, const WrittenFile& file, const std::string& outer,
                     ClassTable& classes) {
  const std::string name = qualify(outer.empty() ? file.package : outer, member.name);
  if (name == classes.global().qualified_name || classes.generated(name) != nullptr) {
    throw Failure(
        fmt::format("'{}' declares {}, which is generated or declared elsewhere", file.path, name));
  }
  JavaClass& java = classes.add_existing(name, outer);
  java.written = {.file = file.qualified_name};
  name_in_cpp(member, java, classes);
  for (const WrittenMember& nested : member.members) {
    if (nested.kind == MemberKind::Class) declare_in_file(nested, file, name, classes);
  }
}

// The global class inherits the classes in its helper, and in that one's superclasses.
void find_inherited_classes(const std::set<std::string>& named, const WrittenJava& written,
                            ClassTable& classes) {
  std::set<std::string> seen;
  for (std::string base = classes.global().base; seen.insert(base).second;) {
    const auto file = std::ranges::find(written.files, base, &WrittenFile::qualified_name);
    if (file == written.files.end()) return;
    const auto type = std::ranges::find(file->classes, simple_name(base), &WrittenMember::name);
    if (type == file->classes.end()) return;
    for (const WrittenMember& member : type->members) {
      const JavaClass* java = classes.generated(qualify(base, member.name));
      if (java != nullptr && named.contains(member.name))
        classes.make_findable(*java, member.name, "");
    }
    base = classes.find(type->type.type).value_or("");
  }
}

}  // namespace

std::string scope_within(const std::string& outer, const AnnotatedType& annotations) {
  if (!annotations.has("Namespace")) return outer;
  const std::string own = annotations.value_of("Namespace");
  return outer.empty() || own.empty() || own.starts_with("::") ? own : outer + "::" + own;
}

JavaClass& declare_written_class(const WrittenMember& member, const std::string& outer,
                                 ClassTable& classes) {
  JavaClass& java = classes.add(WrittenClass{}, member.name, "", outer);
  name_in_cpp(member, java, classes);
  return java;
}

void declare_written_classes(const Preset& preset, const WrittenJava& written,
                             ClassTable& classes) {
  for (const WrittenFile& file : written.files) {
    if (!file.is_bound) continue;
    for (const WrittenMember& member : file.classes) declare_in_file(member, file, "", classes);
  }
  const std::set<std::string> named = types_named_by_rules(preset);
  find_inherited_classes(named, written, classes);
  const std::string& global = classes.global().qualified_name;
  for (const Info& rule : preset.rules) {
    if (!rule.java_text || !rule.cpp_names.empty() || rule.match) continue;
    for (const WrittenMember& member : written.texts.at(*rule.java_text)) {
      if (member.kind != MemberKind::Class ||
          classes.generated(qualify(global, member.name)) != nullptr) {
        continue;
      }
      const JavaClass& java = declare_written_class(member, global, classes);
      // In a package, the struct's generated class lies elsewhere and can stay.
      const bool replaces_struct = classes.is_one_class() && classes.facts_of(java).type;
      classes.make_findable(java, named.contains(member.name) ? member.name : "",
                            replaces_struct ? classes.facts_of(java).cpp_scope : "");
    }
  }
}

}  // namespace infobind
