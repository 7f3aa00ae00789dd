#include "generator/bind/members/virtual_binder.h"

#include <algorithm>

#include "generator/bind/routines/override_planner.h"
#include "generator/plan/java_types.h"

namespace infobind {
namespace {

std::string qualifiers_of(const Function& function) {
  return (function.is_const ? " const" : "") +
         (function.ref_qualifier.empty() ? "" : " " + function.ref_qualifier);
}

// Equal for a method and those that override it.
std::string identity_of(const Function& function) {
  std::string identity = function.name + qualifiers_of(function);
  for (const Parameter& parameter : function.type->parameters) {
    identity += "," + canonical(*unqualified(*parameter.type));
  }
  return identity;
}

bool asks_for_overrides(const Info& rule) {
  return is_set(rule.virtualize) || annotations_of(rule).has("Virtual");
}

}  // namespace

// A class's own methods come first, and hide those that they override.
void VirtualBinder::find_virtuals(size_t record, bool is_reachable, std::set<std::string>& seen,
                                  std::vector<Virtual>& found) const {
  for (const Function& method : model_.records[record].methods) {
    if (!method.is_virtual || !seen.insert(identity_of(method)).second) continue;
    found.push_back({&method, is_reachable && method.access != Visibility::Private});
  }
  // An override on any way to a virtual base wins over that base.
  const std::vector<Base>& bases = model_.records[record].bases;
  for (const Base& base : bases) {
    if (!base.is_virtual)
      find_virtuals(base.record, is_reachable && base.access == Visibility::Public, seen, found);
  }
  for (const Base& base : bases) {
    if (base.is_virtual)
      find_virtuals(base.record, is_reachable && base.access == Visibility::Public, seen, found);
  }
}

// A Java override in a subclass of a virtualized class must not be ignored.
bool VirtualBinder::is_virtualized(size_t record) const {
  const ClassRegistry::RecordClass& entry = classes_.of_record(record);
  if (entry.rule->virtualize) return *entry.rule->virtualize;
  return classes_.classes().facts_of(entry.generated->base).is_virtualized;
}

std::set<const Function*> VirtualBinder::bind(size_t index) {
  const Record& record = model_.records[index];
  JavaClass& java = *classes_.of_record(index).generated;
  std::set<std::string> seen;
  std::vector<Virtual> virtuals;
  find_virtuals(index, true, seen, virtuals);
  const bool takes_all = is_virtualized(index);
  const auto is_asked = [&](const Virtual& method) {
    const Info& rule = functions_.rule_of(*method.function);
    return !is_set(rule.skip) && rule.virtualize.value_or(takes_all || asks_for_overrides(rule));
  };
  if (record.abilities.is_final || std::ranges::none_of(virtuals, is_asked)) return {};

  const auto refuse = [&](const Declaration& declaration, const std::string& reason) {
    // Nobody asked for a class that only inherits the rule.
    const bool is_inherited = takes_all && !classes_.of_record(index).rule->virtualize;
    report_.skipped(
        "override", declaration,
        Unbindable("Java cannot override it: " + reason,
                   is_inherited ? Unbindable::Cause::Limit : Unbindable::Cause::Mistake));
  };
  auto subclass = std::make_shared<Subclass>();
  subclass->name = "ib_subclass_of_" + java.key;
  subclass->base = record.qualified_name;
  std::vector<std::pair<const Function*, std::optional<OverridePlanner>>> planned;
  try {
    for (const Virtual& method : virtuals) {
      const Function& function = *method.function;
      const bool is_possible = !function.is_final && !function.is_deleted && method.is_reachable;
      if (!function.is_pure && !(is_possible && is_asked(method))) continue;
      std::optional<OverridePlanner> planner;
      try {
        if (!is_set(functions_.rule_of(function).skip)) {
          planner.emplace(*function.type,
                          Site{{}, "", java.qualified_name, function.order, function.location},
                          crossings_);
        }
      } catch (const Unbindable& why) {
        if (why.cause != Unbindable::Cause::Skipped && function.parent == index)
          refuse(function, why.what());
      }
      if (!planner && !function.is_pure) continue;
      Override& cpp_half = subclass->methods.emplace_back(planner ? planner->cpp_half()
                                                                  : blind_override(*function.type));
      cpp_half.name = function.role == Function::Role::Conversion
                          ? "operator " + cpp_half.result_type
                          : function.name;
      cpp_half.qualifiers = qualifiers_of(function);
      cpp_half.is_noexcept = function.limits_exceptions;
      if (!function.is_pure)
        cpp_half.fallback_class = model_.records[*function.parent].qualified_name;
      planned.emplace_back(&function, std::move(planner));
    }
    helpers_.deleter(subclass->name, subclass);
  } catch (const Unbindable& why) {
    refuse(record, why.what());
    return {};
  }

  java.subclass = subclass;
  java.is_abstract = record.abilities.is_abstract;
  classes_.facts_of(java).is_virtualized = true;
  std::set<const Function*> bound;
  for (const auto& [function, planner] : planned) {
    JavaOverride& java_half = java.overrides.emplace_back();
    java_half.name = function->name;
    java_half.keep_slot = routines_.take_keep_slots(2);
    if (!planner) continue;
    const Info& rule = functions_.rule_of(*function);
    Draft draft;
    try {
      draft = functions_.draft(*function, rule, {&java, index}, function->type->parameters.size(),
                               java.overrides.size() - 1);
      if (!rule.java_text) {
        routines_.add(java, draft);
        bound.insert(function);
      }
    } catch (const Unbindable&) {
      // A const twin has the signature, and the one Java method serves both.
      if (draft.meaning.empty()) continue;
    }
    java_half.name = draft.routine.name;
    const auto& taken = classes_.facts_of(java).methods;
    std::set<std::string> added;
    for (const Overload& overload : draft.overloads()) {
      const auto owner = taken.find(signature_of(draft.routine, overload));
      if (owner != taken.end() && owner->second.meaning == draft.meaning &&
          canonical_name(owner->second.result) == canonical_name(overload.result.type) &&
          added.insert(owner->first).second) {
        planner->add_overload(overload, java_half);
      }
    }
    if (java_half.overloads.empty() && function->parent == index && !rule.java_text) {
      refuse(*function, "no Java method has a signature that C++ could call");
    }
  }
  return bound;
}

}  // namespace infobind
