#include "generator/bind/routines/lifetimes.h"

#include <re2/re2.h>

#include <algorithm>

#include "generator/bind/rules/adapters.h"
#include "generator/report/unbindable.h"

namespace infobind {
namespace {

using Kind = Type::Kind;

const Record* record_of(const Type& type, const Model& model) {
  return core_of(type).kind == Kind::Record ? &model.records[core_of(type).record] : nullptr;
}

// An iterator, a span or a handle: a value that points to what it does not own.
bool is_view(const Record* record) {
  return record != nullptr && record->holds_pointers && record->abilities.is_trivially_destructible;
}

Keep keep_for(const Function& function, const Type& declared, const Model& model) {
  static const RE2 kSetter("[sS]et.*");
  static const RE2 kAdder("(?i:add|append|attach|insert|push|register).*");
  const Type& core = core_of(declared);
  if (function.copies) return Keep::Same;
  if (!is_indirect(core) && !is_view(record_of(core, model))) return Keep::None;
  if (function.role == Function::Role::Constructor) return Keep::Latest;
  if (function.role == Function::Role::Free) return Keep::None;
  if (RE2::FullMatch(function.name, kSetter)) return Keep::Latest;
  const bool is_object = core.kind == Kind::Pointer && record_of(*core.inner, model) != nullptr;
  return is_object && RE2::FullMatch(function.name, kAdder) ? Keep::Each : Keep::None;
}

}  // namespace

bool may_hold_copies(const Function& function, const Record* owner, const Model& model) {
  if (function.role == Function::Role::Constructor) return owner->holds_pointers;
  const Type& result = core_of(*function.type->inner);
  if (result.kind != Kind::Pointer) return is_view(record_of(result, model));
  // As c_str() does. The stage itself looks after a result that points into an array.
  return record_of(*result.inner, model) == nullptr &&
         std::ranges::any_of(function.type->parameters, [&](const Parameter& parameter) {
           const Record* record = record_of(without_reference(*parameter.type), model);
           return record != nullptr && built_in_adapter(*record) != Adapter::None;
         });
}

void plan_lifetimes(const Function& function, const std::vector<const Type*>& declared,
                    const Record* owner, const Model& model, Draft& draft) {
  for (size_t i = 0; i < declared.size(); ++i) {
    draft.parameters[i].keep = keep_for(function, *declared[i], model);
  }
  const Type& result = core_of(*function.type->inner);
  const Record* value = record_of(result, model);
  if (draft.result.forms.front().is<transfer::Copy, transfer::Owned>()) {
    if (is_view(value)) {
      draft.lifetimes.tie = Tie::FromAll;
    } else if (value != nullptr && value->abilities.is_trivially_destructible) {
      draft.lifetimes.tie = Tie::FromReceiver;
    }
  } else if (result.kind == Kind::Reference && draft.routine.receiver && !is_view(owner)) {
    draft.lifetimes.tie = Tie::Part;
  }
}

void keep_stored(Crossing& crossing, Keep keep) {
  if (crossing.table) crossing.forms = {*crossing.table};
  const auto is_fleeting = [](const JavaValue& form) {
    return form.is<transfer::Address>() && form.type.form != JavaType::Form::Pointer;
  };
  if (std::ranges::all_of(crossing.forms, is_fleeting)) {
    throw Unbindable(SkipCode::WrongJavaType, "its rule lists only types that last for one call");
  }
  std::erase_if(crossing.forms, is_fleeting);
  crossing.keep = keep;
}

}  // namespace infobind
