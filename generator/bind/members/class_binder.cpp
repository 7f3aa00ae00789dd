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
  return method.access == Visibility::Public || (method.access == Visibility::Protected &&
                                                 method.role == Role::Constructor && java.subclass);
}

// Java would pick the array constructor for an integer that was meant for this one.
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

void ClassBinder::bind(size_t index, const std::vector<const Function*>& friends) {
  const Record& record = model_.records[index];
  const ClassRegistry::RecordClass& entry = classes_.of_record(index);
  JavaClass& java = *entry.generated;
  const Host host{&java, index};
  members_.bind_fields(index);
  if (!record.is_class) return;

  const std::set<const Function*> overridable = virtuals_.bind(index);
  const bool is_pure = is_set(entry.rule->purify) && !java.subclass;
  std::vector<Candidate> candidates;
  for (const Function& method : record.methods) {
    if (!is_callable(method, java)) continue;
    // Nobody misses the constructor of what cannot be made.
    const bool is_useless = is_pure || (record.abilities.is_abstract && !java.subclass);
    if (method.role == Role::Constructor && is_useless) {
      functions_.rule_of(method);
      continue;
    }
    if (!method.instance_key.empty() && !exists(functions_.rule_of(method))) continue;
    candidates.push_back({&method, host, false, overridable.contains(&method)});
  }
  for (const Function* befriended : friends) candidates.push_back({befriended, host});
  for (const size_t base : entry.flattened) {
    for (const Function& method : model_.records[base].methods) {
      if (method.role == Role::Constructor || method.copies || !is_callable(method, java)) continue;
      candidates.push_back({&method, host, true, overridable.contains(&method)});
    }
  }
  overloads_.bind(std::move(candidates));

  if (!is_set(entry.rule->skip_defaults) && !is_pure && !java.is_constructible &&
      record.has_members) {
    if (!record.declares_constructor) add_implicit_constructor(index);
    add_array_constructor(index);
  }
  add_destructor(index);
  try {
    casts_.bind(index);
  } catch (const Unbindable& why) {
    // Inherited methods would get the wrong address.
    java.base = classes_.facts_of(java).base = kPointerClass;
    report_.skipped("base", record, why);
  }
}

void ClassBinder::add_implicit_constructor(size_t index) {
  const Record& record = model_.records[index];
  JavaClass& java = *classes_.of_record(index).generated;
  if (!record.abilities.is_default_constructible && !java.subclass) return;
  Type signature;
  signature.kind = Type::Kind::Function;
  Type nothing;
  nothing.kind = Type::Kind::Void;
  signature.inner = std::make_shared<const Type>(nothing);
  Function constructor;
  constructor.name = record.name;
  constructor.order = record.order;
  constructor.location = record.location;
  constructor.parent = index;
  constructor.role = Role::Constructor;
  constructor.type = std::make_shared<const Type>(std::move(signature));
  constructor.qualified_name = record.qualified_name + "::" + record.name;
  const Info& rule = functions_.rule_of(constructor);
  if (is_set(rule.skip)) return;
  try {
    functions_.bind(constructor, rule, {&java, index}, 0);
  } catch (const Unbindable& why) {
    report_.skipped("constructor", constructor, Unbindable(why.what()));
  }
}

void ClassBinder::add_array_constructor(size_t index) {
  const Record& record = model_.records[index];
  JavaClass& java = *classes_.of_record(index).generated;
  if (!record.abilities.is_default_constructible ||
      !classes_.facts_of(java).methods.contains("<init>()") ||
      std::ranges::any_of(java.members, takes_one_number)) {
    return;
  }
  Draft draft;
  draft.routine.order = record.order;
  draft.routine.doc.lines = {"Constructs an array; position(long) selects an element."};
  draft.routine.makes_array = true;
  draft.location = record.location;
  const std::string size =
      draft.add_parameter("size", number_crossing("long", "unsigned long long"));
  draft.expand("new " + record.spelling + "[" + size + "]()");
  try {
    draft.construct(helpers_.array_deleter(record.spelling));
  } catch (const Unbindable&) {
    return;
  }
  routines_.try_add(java, std::move(draft));
}

// C++ has no method of this name, so none can clash with it.
void ClassBinder::add_destructor(size_t index) {
  const Record& record = model_.records[index];
  JavaClass& java = *classes_.of_record(index).generated;
  if (record.is_plain || !record.abilities.is_destructible ||
      (record.abilities.is_abstract && !record.abilities.has_virtual_destructor)) {
    return;
  }
  // A virtual destructor of the superclass already does it.
  const bool is_inherited =
      classes_.classes().inherited(java.qualified_name, "delete()") != nullptr;
  const std::vector<Base>& bases = classes_.of_record(index).bases;
  if (is_inherited && !bases.empty() &&
      model_.records[bases[0].record].abilities.has_virtual_destructor) {
    return;
  }
  Draft draft;
  draft.routine.role = Routine::Role::Destructor;
  draft.routine.name = "delete";
  draft.routine.order = std::numeric_limits<size_t>::max();
  draft.routine.doc.lines = {
      "Deletes the object, even if C++ made it and left that to the caller."};
  draft.location = record.location;
  draft.set_receiver(java, record.spelling);
  try {
    draft.result.forms.front().helper = helpers_.deleter(record.spelling);
  } catch (const Unbindable&) {
    return;
  }
  routines_.try_add(java, std::move(draft));
}

void ClassBinder::forward_constructors(JavaClass& alias) {
  const JavaClass* base = classes_.generated(alias.base);
  if (base == nullptr || base->is_constructible) return;
  for (const Member& member : base->members) {
    const auto* routine = std::get_if<Routine>(&member);
    if (routine == nullptr || !is_constructor(*routine)) continue;
    Routine forwarder = *routine;
    forwarder.role = Routine::Role::Forwarder;
    alias.members.emplace_back(std::move(forwarder));
  }
  // Only its constructors are written again.
  alias.container = base->container;
  if (alias.container) alias.container->walk = ContainerApi::Walk::None;
}

}  // namespace infobind
