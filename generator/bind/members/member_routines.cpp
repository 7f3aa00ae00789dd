#include "generator/bind/members/member_routines.h"

#include <limits>
#include <numeric>

#include "generator/bind/routines/lifetimes.h"
#include "generator/bind/values/class_forms.h"

namespace infobind {
namespace {

// With the receiver and the indices.
Draft start_accessor(const MemberPath& path, const MemberOwner& owner, const char* bean_prefix) {
  Draft draft;
  static_cast<MemberHead&>(draft.routine) = path.head;
  draft.routine.name = accessor_name_for(path, owner, bean_prefix);
  draft.routine.doc.parameters.clear();
  draft.location = path.declaration->location;
  if (owner.variable != nullptr) {
    draft.callee.symbol = owner.variable->symbol;
  } else {
    draft.add_receiver(*owner.java, owner.type);
  }
  for (const Dimension& dimension : path.dimensions) {
    Crossing index = number_crossing(primitive_type("int"), named_type("int"));
    index.forms.front().transfer =
        transfer::Index{dimension.count.value_or(std::numeric_limits<int32_t>::max())};
    draft.add_parameter(index_parameter(draft.parameters.size()), std::move(index));
  }
  return draft;
}

}  // namespace

void add_member_routines(const Type& type, const MemberPath& path, const MemberOwner& owner,
                         const BindContext& context, CrossingPlanner& crossings,
                         RoutineBinder& routines) {
  const Type& value = without_reference(type);
  const Type& core = core_of(value);
  const Record* record =
      core.kind == Type::Kind::Record ? &context.model.records[core.record] : nullptr;
  Site site = site_of(path, owner, Site::Use::ToJava);
  site.has_glue = true;

  Draft getter = start_accessor(path, owner, "get");
  getter.set_result(crossings.plan_in_place(value, site));
  narrow_result(value, context, getter.result);
  const bool is_in_place = record != nullptr && &value == &type;
  getter.lifetimes.is_part = is_in_place && owner.variable == nullptr;
  getter.lifetimes.changes_receiver = false;
  if (getter.lifetimes.is_part) add_copied_result(value, context.model, getter);
  getter.wrapper().work = path.expression;
  const std::string name = routines.add(*owner.java, getter).name;

  const bool is_assignable = record == nullptr || record->abilities.is_assignable ||
                             !record->abilities.is_copyable ||
                             built_in_adapter(*record) != Adapter::None;
  if (path.is_const || is_const(value) || owner.is_immutable || !is_assignable) return;
  try {
    Draft setter = start_accessor(path, owner, "set");
    setter.routine.doc = {};
    if (!owner.is_bean) setter.routine.name = name;
    if (owner.variable == nullptr) setter.routine.role = Routine::Role::Chaining;
    site.use = Site::Use::Parameter;
    std::vector<size_t> index(path.dimensions.size());
    std::iota(index.begin(), index.end(), 0);
    setter.wrapper().work = cpp::assign(
        path.expression,
        add_stored("value", crossings.plan(value, site), value, index, context.model, setter));
    routines.add(*owner.java, setter);
  } catch (const Unbindable& why) {
    context.report.omitted("setter", path.declaration->qualified_name, *path.declaration, why);
  }
}

}  // namespace infobind
