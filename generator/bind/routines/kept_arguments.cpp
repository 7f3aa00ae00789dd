#include "generator/bind/routines/kept_arguments.h"

#include <algorithm>

namespace infobind {
namespace {

using Count = Spot::Count;
using ownership::Hold;

// Whether the function's name alone, or its being a constructor, says that it stores the argument.
bool is_kept_by_name(const CallObjects& call, const CallObject& argument) {
  const Type& core = core_of(call.type_of(argument));
  if (call.function.copies || argument.is_given || argument.is_adapted) return false;
  if (call.verb == Verb::Adds)
    return core.kind == Type::Kind::Pointer && argument.record != nullptr;
  return (call.constructs || call.verb == Verb::Sets) &&
         (is_indirect(core) || is_view(argument.record));
}

void keep_by_name(CallObjects& call, const CallObject& argument, const Fit& fit) {
  const CallObject& receiver = *call.receiver;
  const bool has_pointers = can_point(*receiver.reach);
  const bool has_one_place = fit.is_typed() && !fit.is_hidden_in_holder &&
                             (fit.spot.count == Count::One || fit.is_visible());
  PlaceIndex index;
  const char* why = "a constructor may store it";
  if (call.verb == Verb::Adds) {
    why = "the method's name says that it adds it";
  } else if (call.verb == Verb::Sets) {
    why = "the method's name says that it sets it";
    index = has_one_place || !has_pointers ? one_place() : call.index_before(argument);
  }
  call.keep(receiver, argument, Hold::Maybe, index, why).spares_copies = !has_pointers;
}

// For a receiver that hides its members, or has none that fits.
void keep_on_a_guess(CallObjects& call, const CallObject& argument, const Fit& fit) {
  if (is_kept_by_name(call, argument) || (call.constructs && can_point(*call.receiver->reach)))
    return keep_by_name(call, argument, fit);
  const bool is_number_out =
      core_of(call.type_of(argument)).kind == Type::Kind::Reference && argument.record == nullptr;
  if (!fit.is_guess() || is_number_out) return;
  call.keep(*call.receiver, argument, Hold::Maybe,
            call.place_for(call.verb == Verb::Sets ? Count::Several : Count::One, argument),
            reason_for(fit));
}

// For a receiver whose bytes will not show whether it points to the argument.
PlaceIndex unseen_place(const CallObjects& call, const CallObject& argument, const Fit& fit) {
  if (call.constructs) return {};
  if (call.verb == Verb::Adds && (is_kept_by_name(call, argument) || fit.spot.count != Count::One))
    return {};
  if (call.verb == Verb::Sets)
    return call.place_for(fit.is_hidden_in_holder ? Count::Several : fit.spot.count, argument);
  const Spot& fitting = fit.exact_spot;
  const bool can_gather = argument.is_writable || fitting.has_growing_const;
  if (fitting.count == Count::Growing && can_gather)
    return call.place_for(Count::Growing, argument);
  // Its bytes do show which strings it points into.
  const bool is_seen = argument.is_adapted && !fit.spot.is_on_heap;
  return fit.spot.count == Count::Several && !is_seen ? call.index_before(argument) : one_place();
}

void keep_pointed_to(CallObjects& call, const CallObject& argument, const Fit& fit) {
  const CallObject& receiver = *call.receiver;
  if (!fit.is_typed()) return keep_on_a_guess(call, argument, fit);
  if (fit.is_visible() && !argument.is_adapted) {
    if (is_kept_by_name(call, argument)) return keep_by_name(call, argument, fit);
    call.keep(receiver, argument, Hold::IfSeen, one_place(), reason_for(fit));
    return;
  }
  const bool is_pointer = core_of(call.type_of(argument)).kind == Type::Kind::Pointer;
  const bool may_be_copied =
      !is_pointer && spot_of_copy(*receiver.reach, *argument.reach) != nullptr;
  const bool is_stored = call.verb == Verb::Adds || ((call.constructs || call.verb == Verb::Sets) &&
                                                     !fit.exact_spot.is_inline);
  const bool is_certain = is_stored && fit.is_exact && fit.exact_spot.is_on_heap &&
                          !argument.is_data() && !may_be_copied;
  const Hold uncertain = fit.is_exact ? Hold::Likely : Hold::Maybe;
  call.keep(receiver, argument, is_certain ? Hold::Certain : uncertain,
            unseen_place(call, argument, fit), reason_for(fit));
}

void plan_storing(CallObjects& call, const CallObject& argument) {
  const CallObject& receiver = *call.receiver;
  const bool may_store =
      call.constructs || receiver.is_writable || call.verb == Verb::Sets || call.verb == Verb::Adds;
  if (!may_store) return;
  const Fit fit = argument.reach ? fit_of(*receiver.reach, *argument.reach) : Fit{};
  if (argument.reach && argument.is_addressed && !call.function.copies) {
    keep_pointed_to(call, argument, without_peer_guess(fit, receiver, argument));
  } else if (is_kept_by_name(call, argument)) {
    keep_by_name(call, argument, fit);
  }
  call.keep_if_copied(receiver, argument, fit);
}

void plan_static_storing(CallObjects& call, const CallObject& argument) {
  const CallObject process{ownership::kProcess};
  const size_t place = argument.party.argument;
  const bool is_last = place + 1 == call.arguments.size();
  const bool follows_object = std::ranges::any_of(call.arguments, [&](const CallObject& other) {
    return other.party.argument < place && !other.is_data();
  });
  const bool is_static = call.function.role == Function::Role::Static;
  const bool is_lent = argument.reach && argument.is_addressed &&
                       (!argument.is_adapted || argument.reach->parts.empty());
  if (call.verb == Verb::Sets && is_lent && is_last && !follows_object) {
    call.keep(process, argument, Hold::Maybe, call.index_before(argument),
              "the function's name says that it sets it");
  } else if (is_static && is_kept_by_name(call, argument)) {
    call.keep(process, argument, Hold::Maybe, call.verb == Verb::Adds ? std::nullopt : one_place(),
              "the function's name says that it stores it");
  }
}

void plan_release(CallObjects& call) {
  if (call.verb != Verb::Removes && call.verb != Verb::Clears) return;
  if (!call.receiver->is_writable || !call.receiver->has_pointers()) return;
  std::vector<ownership::Step>& steps = call.draft.lifetimes.last_steps;
  const size_t before = steps.size();
  for (const CallObject& argument : call.arguments) {
    const bool is_always_pointer = std::ranges::all_of(
        call.draft.parameters[argument.party.argument].forms, [](const JavaValue& form) {
          return form.type.form == JavaType::Form::Pointer && form.is<transfer::Address>();
        });
    if (call.verb == Verb::Removes && !argument.is_data() && is_always_pointer)
      steps.emplace_back(ownership::Release{argument.party});
  }
  if (steps.size() == before) steps.emplace_back(ownership::Release{});
}

}  // namespace

void plan_kept_arguments(CallObjects& call) {
  for (const CallObject& argument : call.arguments) {
    if (call.receiver) {
      plan_storing(call, argument);
    } else {
      plan_static_storing(call, argument);
    }
  }
  if (call.receiver) plan_release(call);
}

}  // namespace infobind
