#include "generator/bind/routines/stored_callbacks.h"

#include <re2/re2.h>

namespace infobind {
namespace {

bool is_callback(const JavaValue& value, const ClassTable& classes) {
  if (value.is<transfer::Lambda>()) return true;
  const JavaClass* java = classes.generated(value.type.name);
  return java != nullptr && java->is<CallbackClass, CallbackAlias>();
}

bool stores_callback(const Member& member, const ClassTable& classes) {
  static const RE2 kStores(
      "(^|_)(?i:set|add|register|install|subscribe|on)([A-Z_]|$)|(Set|Add|Register)[A-Z]");
  if (const auto* accessor = std::get_if<Accessor>(&member))
    return !accessor->setter.empty() && is_callback(accessor->write, classes);
  const auto* routine = std::get_if<Routine>(&member);
  return routine != nullptr &&
         std::ranges::any_of(routine->overloads, [&](const Overload& overload) {
           const bool does_nothing_else = overload.parameters.size() == 1 &&
                                          overload.result.type.form != JavaType::Form::Primitive;
           return std::ranges::any_of(
                      overload.parameters,
                      [&](const JavaValue& value) { return is_callback(value, classes); }) &&
                  (does_nothing_else || is_constructor(*routine) ||
                   RE2::PartialMatch(routine->name, kStores));
         });
}

}  // namespace

void guard_critical_calls(Plan& plan, const ClassTable& classes) {
  std::vector<Overload*> critical;
  for (JavaClass& java : plan.classes) {
    for (Member& member : java.members) {
      auto* routine = std::get_if<Routine>(&member);
      if (routine == nullptr) continue;
      for (Overload& overload : routine->overloads) {
        if (overload.is_critical) critical.push_back(&overload);
      }
    }
  }
  const auto stores = [&](const JavaClass& java) {
    return overrides_of(java) != nullptr ||
           std::ranges::any_of(java.members, [&](const Member& member) {
             return stores_callback(member, classes);
           });
  };
  if (critical.empty() || std::ranges::none_of(plan.classes, stores)) return;
  for (Overload* overload : critical) overload->may_have_to_copy = true;
}

}  // namespace infobind
