#include "generator/bind/routines/derived_objects.h"

#include <algorithm>

namespace infobind {
namespace {

using ownership::Hold;

void derive_from(CallObjects& call, const CallObject& made, bool is_a_view,
                 const CallObject& source) {
  const Fit whole = fit_of(*made.reach, *source.reach);
  const Fit fit = without_peer_guess(whole, made, source);
  const bool is_peer = is_same_kind(*made.reach, *source.reach);
  const bool copies = source.has_pointers() &&
                      (is_peer || whole.is_shared || (!source.is_addressed && fit.is_guess()) ||
                       spot_of_copy(*made.reach, *source.reach) != nullptr ||
                       spot_of_copy(*source.reach, *made.reach) != nullptr);
  if (copies) call.keep_same(made, source, {}, "it may be a copy of it or of a part");

  // A view of raw data is often cast to another type.
  const bool may_point =
      source.is_addressed && (fit.is_typed() || fit.is_guess() || (is_a_view && source.is_data()));
  const bool is_seen = fit.is_visible() && !source.is_adapted && (is_peer || !is_a_view);
  if (may_point && !is_seen) {
    call.keep(made, source, is_a_view ? Hold::View : Hold::Derived, {}, reason_for(fit));
  } else if (may_point || (copies && is_view(source.record))) {
    call.keep(made, source, Hold::IfSeen, {}, reason_for(whole));
  }
}

// For an object that the call made, and that Java owns.
void plan_new_object(CallObjects& call, const CallObject& made, bool is_a_view) {
  if (!made.has_pointers()) return;
  for (CallObject source : call.sources()) {
    if (source.party == ownership::kReceiver) source.reach = with_subclasses(*source.record);
    if (source.party != made.party) derive_from(call, made, is_a_view, source);
  }
}

// A result that Java does not own keeps every object of the call, so only copies need a plan.
void plan_borrowed(CallObjects& call, const CallObject& result) {
  const bool is_lookup =
      call.verb == Verb::Asks || std::ranges::any_of(call.sources(), [&](const CallObject& source) {
        return source.record == result.record;
      });
  for (const CallObject& source : call.arguments) {
    if (!source.is_addressed || !source.is_data() || !source.reach) continue;
    // As c_str() does. The stage itself looks after a result that points into an array.
    if (result.record == nullptr && source.is_adapted)
      call.keep(result, source, Hold::Derived, {}, "it may point into it");
    if (result.record == nullptr || is_lookup) continue;
    const Fit fit = fit_of(*result.reach, *source.reach);
    if (fit.is_typed() && !fit.spot.is_on_heap && !source.is_adapted) {
      call.keep(result, source, Hold::IfSeen, one_place(), reason_for(fit));
    } else if (fit.is_typed() || (fit.is_hidden_in_holder && result.record->is_class)) {
      call.keep(result, source, Hold::Derived, {}, reason_for(fit));
    }
  }
}

void plan_result(CallObjects& call) {
  const Type& type = *call.function.type->inner;
  const JavaValue& form = call.draft.result.forms.front();
  const Type::Kind kind = core_of(type).kind;
  CallObject result{ownership::kResult, reach_behind(type, call.model),
                    record_behind(type, call.model)};
  if (form.is<transfer::Address>()) {
    // What an iterator refers to is no part of it.
    const Record* owner = call.receiver ? call.receiver->record : nullptr;
    call.draft.lifetimes.is_part =
        kind == Type::Kind::Reference && owner != nullptr &&
        !(owner->holds_pointers && owner->abilities.is_trivially_destructible);
    return plan_borrowed(call, result);
  }
  if (result.record == nullptr || form.is<transfer::Text, transfer::Elements, transfer::Number>())
    return;
  const bool is_by_value =
      kind == Type::Kind::Record && !form.is<transfer::Shared, transfer::Unique>();
  if (!is_by_value) result.reach = with_subclasses(*result.record);
  plan_new_object(call, result, is_by_value && is_view(result.record));
}

// For an existing object that the call may fill in.
void plan_filled(CallObjects& call, const CallObject& output, const CallObject& source) {
  const bool is_receiver = source.party == ownership::kReceiver;
  const bool is_stored = is_receiver && source.is_writable &&
                         !is_same_kind(*source.reach, *output.reach) &&
                         (call.constructs || call.verb == Verb::Sets || call.verb == Verb::Adds ||
                          fit_of(*source.reach, *output.reach).is_exact);
  Fit whole = fit_of(*output.reach, *source.reach);
  // What the receiver stores may get a pointer back to it, and no more.
  if (is_stored && !whole.is_exact) return;
  if (is_stored) whole.drop_guesses();
  // Most pointers to a hidden struct are the handles of a C library.
  if (!is_receiver) whole.is_hidden_in_holder = whole.is_hidden_in_source = false;
  if (output.record->is_complete && !is_stored) call.keep_if_copied(output, source, whole);

  const Fit fit = without_peer_guess(whole, output, source);
  if (!source.is_addressed || (!fit.is_typed() && !fit.is_guess())) return;
  if (fit.is_visible() && !source.is_adapted) {
    call.keep(output, source, Hold::IfSeen, one_place(), reason_for(fit));
    return;
  }
  const bool gathers = fit.exact_spot.count == Spot::Count::Growing && call.verb != Verb::Asks;
  const bool is_likely = fit.is_exact && !call.keeps(source.party, output.party);
  call.keep(output, source, is_likely ? Hold::Likely : Hold::Maybe,
            gathers ? std::nullopt : one_place(), reason_for(fit));
}

void plan_output(CallObjects& call, const CallObject& output) {
  const bool is_owned = call.draft.lifetimes.owned_outputs.contains(output.party.argument);
  if (is_owned || (output.is_given && output.is_writable)) {
    const Type& type = call.type_of(output);
    const Record* record = record_behind(is_owned ? *core_of(type).inner : type, call.model);
    if (record != nullptr)
      plan_new_object(call, {output.party, with_subclasses(*record), record}, false);
    return;
  }
  if (!output.is_writable || !output.has_pointers() || call.function.copies) return;
  for (const CallObject& source : call.sources()) {
    if (source.party != output.party) plan_filled(call, output, source);
  }
}

}  // namespace

void plan_derived_objects(CallObjects& call) {
  if (!call.constructs) plan_result(call);
  for (const CallObject& argument : call.arguments) plan_output(call, argument);
}

}  // namespace infobind
