#include "generator/bind/members/class_binder.h"

#include <algorithm>

#include <limits>

#include "generator/plan/java_types.h"

namespace infobind {
namespace {

using Role = Function::Role;

bool is_allocation_operator(const Function& method) {
  return method.name.starts_with("operator new") || method.name.starts_with("operator delete");
}

// A generated subclass can reach a protected constructor.
bool is_callable(const Function& method, const JavaClass& java) {
  if (method.is_deleted || is_allocation_operator(method)) return false;
  return method.access == Visibility::Public ||
         (method.access == Visibility::Protected && method.role == Role::Constructor &&
          overrides_of(java) != nullptr);
}

// Whether it is a constructor of one number, whose calls the array constructor could take over.
bool takes_one_number(const Member& member) {
  const auto* routine = std::get_if<Routine>(&member);
  return routine != nullptr && is_constructor(*routine) &&
         std::ranges::any_of(routine->overloads, [](const Overload& overload) {
           return overload.parameters.size() == 1 &&
                  overload.parameters[0].type.form == JavaType::Form::Primitive &&
                  size_of_primitive(overload.parameters[0].type.name) >= 4;
         });
}

}  // namespace

std::vector<Candidate> ClassBinder::candidates_of(size_t index,
                                                  const std::vector<const Function*>& friends) {
  const Record& record = context_.model.records[index];
  const RecordClass& entry = context_.records.at(index);
  const JavaClass& java = *entry.generated;
  const Host host{entry.generated, index};
  const std::set<const Function*> overridable = virtuals_.bind(index);

  std::vector<Candidate> candidates;
  for (const Function& method : record.methods) {
    if (!is_callable(method, java)) continue;
    const Info& rule = functions_.rule_of(method);
    if (method.role == Role::Constructor && overrides_of(java) == nullptr) {
      // C++ cannot call that of an abstract class either.
      if (record.abilities.is_abstract) continue;
      if (is_set(entry.rule->purify)) {
        context_.report.skipped(
            "constructor", method,
            {SkipCode::SkippedByRule,
             "the rule at " + to_string(entry.rule->location) + " purifies its class"});
        continue;
      }
    }
    if (!method.instance_key.empty() && !exists(rule)) continue;
    candidates.push_back({&method, host, false, overridable.contains(&method)});
  }
  for (const Function* befriended : friends) candidates.push_back({befriended, host});
  for (const size_t base : entry.flattened) {
    for (const Function& method : context_.model.records[base].methods) {
      if (method.role == Role::Constructor || method.copies || !is_callable(method, java)) continue;
      candidates.push_back({&method, host, true, overridable.contains(&method)});
    }
  }
  return candidates;
}

void ClassBinder::bind(size_t index, const std::vector<const Function*>& friends) {
  const Record& record = context_.model.records[index];
  const RecordClass& entry = context_.records.at(index);
  JavaClass& java = *entry.generated;
  overloads_.bind(candidates_of(index, friends));

  const bool is_purified = is_set(entry.rule->purify) && overrides_of(java) == nullptr;
  if (!is_set(entry.rule->skip_defaults) && !is_purified &&
      !java.as<PointerClass>().is_constructible && record.has_members) {
    if (!record.declares_constructor) add_implicit_constructor(index);
    add_array_constructor(index);
  }
  add_destructor(index);
  try {
    casts_.bind(index);
  } catch (const Unbindable& why) {
    // Without the cast, the base's methods would get the wrong address, so Java must not inherit
    // them.
    java.base = context_.classes.facts_of(java).base = kPointerClass;
    context_.report.skipped("base", record, why);
  }
}

void ClassBinder::add_implicit_constructor(size_t index) {
  const Record& record = context_.model.records[index];
  JavaClass& java = *context_.records.at(index).generated;
  if (!record.abilities.is_default_constructible && overrides_of(java) == nullptr) return;
  const Function constructor = constructor_of(index, context_.model, {});
  const Info& rule = functions_.rule_of(constructor);
  try {
    if (is_set(rule.skip)) context_.rules.require_wanted(record, rule);
    functions_.bind(constructor, rule, {&java, index}, 0);
  } catch (const Unbindable& why) {
    context_.report.omitted("constructor", constructor.qualified_name, constructor, why);
  }
}

void ClassBinder::add_array_constructor(size_t index) {
  const Record& record = context_.model.records[index];
  JavaClass& java = *context_.records.at(index).generated;
  if (!record.abilities.is_default_constructible ||
      !context_.classes.facts_of(java).methods.contains("<init>()") ||
      std::ranges::any_of(java.members, takes_one_number)) {
    return;
  }
  routines_.add_extra(java, record, "new[]", [&](Draft& draft) {
    const TypePtr type = glue_type_of(record);
    Crossing size = number_crossing(primitive_type("long"), named_type("unsigned long long"));
    size.forms.front().transfer = transfer::ArraySize{};
    draft.routine.doc.lines = {"Constructs an array; position(long) selects an element."};
    draft.construct(cpp::make(cpp::NewArray{type, draft.add_parameter("size", size)}),
                    transfer::Owned{.deleter = helpers_.array_deleter(type), .is_array = true});
  });
}

// Adds delete(), a name that no C++ method can have.
void ClassBinder::add_destructor(size_t index) {
  const Record& record = context_.model.records[index];
  JavaClass& java = *context_.records.at(index).generated;
  if ((record.is_plain && !record.allocates_itself) || !record.abilities.is_destructible ||
      (record.abilities.is_abstract && !record.abilities.has_virtual_destructor)) {
    return;
  }
  // A virtual destructor of the superclass already does it.
  const bool is_inherited =
      context_.classes.shared().inherited(java.qualified_name, "delete()") != nullptr;
  const std::vector<Base>& bases = context_.records.at(index).bases;
  if (is_inherited && !bases.empty() &&
      context_.model.records[bases[0].record].abilities.has_virtual_destructor) {
    return;
  }
  routines_.add_extra(java, record, "delete", [&](Draft& draft) {
    draft.routine.order = std::numeric_limits<size_t>::max();
    draft.routine.doc.lines = {
        "Deletes the object, even if C++ made it and left that to the caller."};
    draft.add_receiver(java, glue_type_of(record));
    draft.receiver_deleter = helpers_.deleter(glue_type_of(record));
  });
}

void ClassBinder::forward_constructors(JavaClass& alias) {
  const JavaClass* base = context_.classes.generated(alias.base);
  if (base == nullptr || !base->is<PointerClass>() || base->written) return;
  for (const Member& member : base->members) {
    const auto* routine = std::get_if<Routine>(&member);
    if (routine == nullptr || !is_constructor(*routine)) continue;
    Routine forwarder = *routine;
    forwarder.role = Routine::Role::Forwarder;
    forwarder.native.reset();
    for (Overload& overload : forwarder.overloads) overload = {{}, overload.parameters};
    alias.members.emplace_back(std::move(forwarder));
  }
  // Of a container's own Java, it needs only the constructors.
  std::optional<ContainerApi>& container = alias.as<PointerClass>().container;
  container = base->as<PointerClass>().container;
  if (container) container->walk = ContainerApi::Walk::None;
}

}  // namespace infobind
