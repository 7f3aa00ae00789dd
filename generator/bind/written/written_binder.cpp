#include "generator/bind/written/written_binder.h"

#include <fmt/core.h>

#include "generator/bind/classes/written_classes.h"
#include "generator/bind/written/written_callback.h"
#include "generator/bind/written/written_native.h"

namespace infobind {

void WrittenBinder::bind(const Info& rule, JavaClass& java, const Declaration& replaced) {
  if (!done_.insert(java.qualified_name + " " + *rule.java_text).second) return;
  std::set<std::string>& packages = plan_.written_imports.packages;
  packages.insert({"java.nio", "org.infobind"});
  // With a file for each class, the text may mention any of them.
  for (const JavaClass& other : plan_.classes) {
    const std::string package = qualifier_of(other.qualified_name);
    if (other.outer.empty() && !package.empty()) packages.insert(package);
  }
  add_members(rule, replaced, parse_java_members(*rule.java_text), java);
}

void WrittenBinder::add_members(const Info& rule, const Declaration& replaced,
                                const std::vector<WrittenMember>& members, JavaClass& java) {
  using MemberKind = WrittenMember::Kind;
  // A native may mention a class that comes after it.
  for (const WrittenMember& member : members) {
    if (member.kind == MemberKind::Class) add_class(rule, replaced, member, java);
  }
  for (const WrittenMember& member : members) {
    if (member.kind == MemberKind::Import) {
      plan_.written_imports.statements.insert(member.text);
    } else if (member.kind == MemberKind::Text) {
      WrittenText text{{}, member.text};
      text.order = replaced.order;
      context_.classes.facts_of(java).written_methods.merge(declared_method_names(member.text));
      java.members.emplace_back(std::move(text));
    } else if (member.kind == MemberKind::Native) {
      try {
        Draft draft =
            draft_written({member, members, replaced, java}, context_, crossings_, helpers_);
        draft.location = rule.location;
        routines_.add(java, draft);
      } catch (const Unbindable& why) {
        const std::vector<Setting>& names = rule.cpp_names;
        context_.diagnostics.error(
            rule.location,
            fmt::format("in the 'javaText' of {}: '{}' cannot be bound: {}",
                        names.empty() ? "the global rule" : "the rule for '" + names[0].value + "'",
                        member.name, why.reason));
      }
    }
  }
}

void WrittenBinder::add_class(const Info& rule, const Declaration& replaced,
                              const WrittenMember& member, JavaClass& outer) {
  ClassTable& classes = context_.classes;
  // The class of a global rule, and one that replaces a C++ class, have their names already.
  JavaClass* java = classes.generated(
      replaced.qualified_name.empty() ? qualify(outer.qualified_name, member.name)
                                      : classes.find_by_type(replaced.qualified_name).value_or(""));
  if (java == nullptr || !java->is<WrittenClass>() || !java->as<WrittenClass>().head.empty()) {
    const bool is_at_top = outer.is<GlobalClass>() && !replaced.name.empty();
    java = &declare_written_class(member, is_at_top ? "" : outer.qualified_name, classes);
  }
  java->order = replaced.order;
  java->as<WrittenClass>().head = java->outer.empty() ? member.top_level_text : member.text;
  if (simple_name(member.type.type) != "FunctionPointer") {
    return add_members(rule, replaced, member.members, *java);
  }
  try {
    bind_written_callback(member, *java, context_, crossings_);
  } catch (const Unbindable& why) {
    context_.diagnostics.error(
        rule.location,
        fmt::format("the FunctionPointer '{}' cannot be bound: {}", member.name, why.reason));
  }
}

}  // namespace infobind
