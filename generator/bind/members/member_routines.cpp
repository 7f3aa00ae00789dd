// The part of MemberBinder for members that only glue can reach or convert: objects, which have
// their own assignment, strings, references, and the fields of a flattened base.
#include <fmt/core.h>

#include <limits>

#include "generator/bind/members/member_binder.h"
#include "generator/bind/routines/lifetimes.h"

namespace infobind {

void MemberBinder::add_routines(const Type& type, const Path& path, const Owner& owner) {
  JavaClass& java = *owner.java;
  const Declaration& declaration = *path.declaration;
  const Type& value = without_reference(type);
  const Type& core = core_of(value);
  Site site{Site::Use::ToJava,
            declaration.name,
            java.kind == JavaClass::Kind::Global ? "" : java.qualified_name,
            declaration.order,
            declaration.location,
            true};
  const auto start = [&](const char* bean_prefix) {
    Draft draft;
    static_cast<MemberHead&>(draft.routine) = path.head;
    draft.routine.name = accessor_name_for(path, owner, bean_prefix);
    draft.routine.doc.parameters.clear();
    draft.location = declaration.location;
    if (owner.variable != nullptr) {
      draft.symbol = owner.variable->symbol;
    } else {
      draft.set_receiver(java, owner.cpp_type);
    }
    for (const Dimension& dimension : path.dimensions) {
      Crossing index = number_crossing("int", "int");
      index.forms.front().transfer = JavaValue::Transfer::Index;
      index.forms.front().count = dimension.count.value_or(std::numeric_limits<int32_t>::max());
      draft.add_parameter(fmt::format("index{}", draft.parameters.size()), std::move(index));
    }
    return draft;
  };

  Draft getter = start("get");
  getter.set_result(crossings_.plan_in_place(value, site));
  const bool is_in_place = core.kind == Type::Kind::Record && &value == &type;
  if (is_in_place && owner.variable == nullptr) getter.routine.tie = Routine::Tie::Part;
  getter.expand(path.expression);
  const std::string name = routines_.add(java, getter).name;

  const Record* record = core.kind == Type::Kind::Record ? &model_.records[core.record] : nullptr;
  const bool is_assignable = record == nullptr || record->abilities.is_assignable ||
                             !record->abilities.is_copyable ||
                             built_in_adapter(*record) != Adapter::None;
  if (path.is_const || is_const(value) || owner.is_immutable || !is_assignable) return;
  try {
    Draft setter = start("set");
    setter.routine.doc = {};
    if (!owner.is_bean) setter.routine.name = name;
    if (owner.variable == nullptr) setter.routine.role = Routine::Role::Chaining;
    site.use = Site::Use::Parameter;
    Crossing written = crossings_.plan(value, site);
    keep_stored(written, record != nullptr ? JavaValue::Keep::Same : JavaValue::Keep::Latest);
    setter.expand(path.expression + " = " + setter.add_parameter("value", std::move(written)));
    routines_.add(java, setter);
  } catch (const Unbindable&) {
    // C++ cannot assign it either.
    return;
  }
}

}  // namespace infobind
