#include "generator/bind/members/virtual_binder.h"

#include <algorithm>

#include "generator/plan/java_types.h"

namespace infobind {
namespace {

// Equal for a method and those that override it.
std::string identity_of(const Function& function) {
  std::string identity =
      function.name + (function.is_const ? " const" : "") + function.ref_qualifier;
  for (const Parameter& parameter : function.type->parameters) {
    identity += "," + canonical(*unqualified(*parameter.type));
  }
  return identity;
}

}  // namespace

// A class's own methods come first, and hide those that they override.
void VirtualBinder::find_virtuals(size_t record, bool is_reachable, std::set<std::string>& seen,
                                  std::vector<Virtual>& found) const {
  for (const Function& method : context_.model.records[record].methods) {
    if (!method.is_virtual || !seen.insert(identity_of(method)).second) continue;
    found.push_back({&method, is_reachable && method.access != Visibility::Private});
  }
  // An override on any way to a virtual base wins over that base.
  const std::vector<Base>& bases = context_.model.records[record].bases;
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
  const RecordClass& entry = context_.records.at(record);
  if (entry.rule->virtualize) return *entry.rule->virtualize;
  return context_.classes.facts_of(entry.generated->base).is_virtualized;
}

bool VirtualBinder::is_asked(const Function& function, size_t record) {
  const Info& rule = functions_.rule_of(function);
  return !is_set(rule.skip) &&
         rule.virtualize.value_or(is_virtualized(record) || annotations_of(rule).has("Virtual"));
}

void VirtualBinder::refuse(const Declaration& declaration, size_t record, const Unbindable& why,
                           bool warns) {
  Unbindable refusal = why;
  refusal.reason = "Java cannot override it: " + why.reason;
  // A class that is virtualized only because its base is gets no warning.
  const bool is_inherited = is_virtualized(record) && !context_.records.at(record).rule->virtualize;
  refusal.cause = warns && !is_inherited ? Cause::Mistake : Cause::Limit;
  context_.report.skipped("override", declaration, refusal);
}

std::set<const Function*> VirtualBinder::bind(size_t index) {
  const Record& record = context_.model.records[index];
  JavaClass& java = *context_.records.at(index).generated;
  std::set<std::string> seen;
  std::vector<Virtual> virtuals;
  find_virtuals(index, true, seen, virtuals);
  const auto is_wanted = [&](const Virtual& method) { return is_asked(*method.function, index); };
  if (record.abilities.is_final || std::ranges::none_of(virtuals, is_wanted)) return {};

  auto subclass = std::make_shared<Subclass>();
  subclass->name = "ib_subclass_of_" + java.key;
  subclass->base = record.qualified_name;
  std::vector<Planned> planned;
  try {
    for (const Virtual& method : virtuals) {
      const Function& function = *method.function;
      const bool is_possible = !function.is_final && !function.is_deleted && method.is_reachable;
      if (!function.is_pure && !(is_possible && is_wanted(method))) continue;
      Planned next{&function, plan_override(function, index)};
      if (!next.planner && !function.is_pure) continue;
      subclass->methods.push_back(cpp_half_of(next));
      planned.push_back(std::move(next));
    }
    // Its trial shows whether the subclass compiles.
    helpers_.deleter(subclass);
  } catch (const Unbindable& why) {
    refuse(record, index, why, true);
    return {};
  }

  java.as<PointerClass>().overrides = {.subclass = subclass,
                                       .is_abstract = record.abilities.is_abstract};
  context_.classes.facts_of(java).is_virtualized = true;
  std::set<const Function*> bound;
  for (const Planned& method : planned) {
    if (add_java_half(method, index)) bound.insert(method.function);
  }
  return bound;
}

std::optional<OverridePlanner> VirtualBinder::plan_override(const Function& function,
                                                            size_t record) {
  if (is_set(functions_.rule_of(function).skip)) return {};
  try {
    const std::string& outer = context_.records.at(record).generated->qualified_name;
    return OverridePlanner(*function.type, site_at(function, Site::Use::ToJava, outer), crossings_);
  } catch (const Unbindable& why) {
    refuse(function, record, why, why.cause != Cause::Rule && function.parent == record);
    return {};
  }
}

Override VirtualBinder::cpp_half_of(const Planned& planned) const {
  const Function& function = *planned.function;
  Override method = planned.planner ? planned.planner->cpp_half() : blind_override(*function.type);
  if (function.role != Function::Role::Conversion) method.name = function.name;
  method.is_const = function.is_const;
  method.ref_qualifier = function.ref_qualifier;
  method.is_noexcept = function.limits_exceptions;
  if (!function.is_pure)
    method.fallback_class = context_.model.records[*function.parent].qualified_name;
  return method;
}

bool VirtualBinder::add_java_half(const Planned& planned, size_t record) {
  const Function& function = *planned.function;
  JavaClass& java = *context_.records.at(record).generated;
  std::vector<JavaOverride>& all = java.as<PointerClass>().overrides->methods;
  JavaOverride& java_half = all.emplace_back(JavaOverride{function.name, {}});
  const ResultKeeper keeper{ownership::kReceiver,
                            java.qualified_name + "#" + std::to_string(all.size())};
  if (!planned.planner) return false;

  const Info& rule = functions_.rule_of(function);
  std::optional<Draft> draft;
  bool is_bound = false;
  try {
    draft = functions_.draft(function, rule, {&java, record}, function.type->parameters.size(),
                             all.size() - 1);
    if (!rule.java_text) routines_.add(java, *draft);
    is_bound = !rule.java_text;
  } catch (const Unbindable& why) {
    // With a draft, the Java method of a const twin may still serve. That is looked for below.
    if (!draft) {
      refuse(function, record, why, false);
      return false;
    }
  }

  java_half.name = draft->routine.name;
  const auto& taken = context_.classes.facts_of(java).methods;
  std::set<std::string> added;
  for (const Overload& overload : draft->overloads()) {
    const auto owner = taken.find(signature_of(draft->routine, overload));
    if (owner != taken.end() && owner->second.meaning == draft->meaning &&
        canonical_name(owner->second.result) == canonical_name(overload.result.type) &&
        added.insert(owner->first).second) {
      planned.planner->add_overload(overload, keeper, java_half);
    }
  }
  if (java_half.methods.empty()) {
    refuse(function, record,
           {SkipCode::CannotOverride, "no Java method has a signature that C++ could call"},
           function.parent == record && !rule.java_text);
  }
  return is_bound;
}

}  // namespace infobind
