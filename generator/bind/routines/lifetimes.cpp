#include "generator/bind/routines/lifetimes.h"

#include <algorithm>

#include "generator/bind/routines/derived_objects.h"
#include "generator/bind/routines/kept_arguments.h"
#include "generator/report/unbindable.h"

namespace infobind {
namespace {

// A function may move an object to anywhere, and Java's own is closed.
void plan_unclaimed_moves(CallObjects& call) {
  for (const CallObject& argument : call.arguments) {
    if (!argument.has_pointers() || !call.form_of(argument).is<transfer::Moved>() ||
        std::ranges::count(call.draft.lifetimes.retentions, argument.party, &Retention::source) >
            0) {
      continue;
    }
    call.keep_same({ownership::kProcess}, argument, {}, "the function may move it to anywhere");
  }
}

}  // namespace

void plan_lifetimes(const DeclaredCall& declared, const Model& model, Draft& draft) {
  CallObjects call(declared, model, draft);
  plan_kept_arguments(call);
  plan_derived_objects(call);
  if (!call.receiver) plan_unclaimed_moves(call);
}

ownership::Party holder_of(const Draft& draft, const Function& function) {
  const bool has_object = draft.routine.receiver || function.role == Function::Role::Constructor;
  return has_object ? ownership::kReceiver : ownership::kProcess;
}

void drop_fleeting_forms(Crossing& crossing) {
  if (crossing.table) crossing.forms = {*crossing.table};
  const auto is_fleeting = [](const JavaValue& form) {
    return form.is<transfer::Address>() && form.type.form != JavaType::Form::Pointer;
  };
  if (std::ranges::all_of(crossing.forms, is_fleeting)) {
    throw Unbindable(SkipCode::WrongJavaType, "its rule lists only types that last for one call");
  }
  std::erase_if(crossing.forms, is_fleeting);
}

void add_copied_result(const Type& type, const Model& model, Draft& draft) {
  const Record* record = record_behind(type, model);
  const bool is_own_object =
      draft.result.forms.front()
          .is<transfer::Copy, transfer::Owned, transfer::Shared, transfer::Unique>();
  if (!is_own_object || record == nullptr || !can_point(*with_subclasses(*record))) return;
  draft.lifetimes.retentions.push_back({.holder = ownership::kResult,
                                        .source = ownership::kReceiver,
                                        .what = Retention::What::SameAsSource,
                                        .why = "it was a part of it"});
}

cpp::Expression add_stored(const std::string& name, Crossing crossing, const Type& type,
                           const PlaceIndex& index, const Model& model, Draft& draft) {
  using ownership::Hold;
  drop_fleeting_forms(crossing);
  const CallObject value = argument_object(draft.parameters.size(), type, crossing, model);
  const bool has_object = draft.routine.receiver || is_constructor(draft.routine);
  const auto add = [&](Retention::What what, Hold hold) {
    draft.lifetimes.retentions.push_back(
        {.holder = has_object ? ownership::kReceiver : ownership::kProcess,
         .source = value.party,
         .what = what,
         .hold = hold,
         .index = index,
         .why = "it is stored there",
         .is_heir = value.is_given});
  };
  if (is_indirect(core_of(type)) || (value.is_adapted && value.is_addressed)) {
    add(Retention::What::Source, index ? Hold::Likely : Hold::Certain);
  } else if (value.has_pointers()) {
    add(Retention::What::SameAsSource, Hold::Maybe);
    if (is_view(value.record)) add(Retention::What::Source, Hold::IfSeen);
  }
  return draft.add_parameter(name, std::move(crossing));
}

}  // namespace infobind
