#include "generator/bind/values/ownership_steps.h"

#include <algorithm>

namespace infobind {
namespace {

using Form = JavaType::Form;

// For a value that goes from Java to native code.
bool needs_stage(const JavaValue& value) {
  return is_heap_data(value) || value.type.form == Form::String ||
         value.is<transfer::Cell, transfer::Text, transfer::Elements, transfer::Whole,
                  transfer::Shared, transfer::Unique>();
}

bool call_needs_stage(const NativeFunction& native, const Overload& overload) {
  auto value = overload.parameters.begin();
  for (const NativeParameter& parameter : native.parameters) {
    if (parameter.role != NativeParameter::Role::Argument) continue;
    const bool is_in_place = is_pinned(parameter) && value->type.form == Form::Array;
    if (needs_stage(*value++) && !is_in_place) return true;
  }
  // The stage also tells how long an array is that a result points into.
  const JavaValue& result = overload.result;
  if (result.is<transfer::Copy>()) return result.type.form == Form::Array;
  return is_heap_data(result) && !result.is<transfer::Text, transfer::Elements>();
}

// Lists the steps of one overload.
class StepList {
 public:
  StepList(const Routine& routine, const Overload& overload, const Lifetimes& lifetimes,
           int first_slot)
      : routine_(routine),
        overload_(overload),
        lifetimes_(lifetimes),
        first_slot_(first_slot),
        last_slot_(first_slot),
        has_result_object_(routine.role != Routine::Role::Chaining &&
                           (overload.result.type.form == Form::Pointer ||
                            overload.result.type.form == Form::Buffer)),
        borrows_(has_result_object_ && overload.result.is<transfer::Address>()) {}

  std::vector<ownership::Step> list() {
    const std::optional<JavaValue>& receiver = routine_.receiver;
    const Tie tie = lifetimes_.tie;
    const bool is_part = borrows_ && tie == Tie::Part && receiver;
    if (receiver && !is_part && !receiver->is<transfer::Function>()) {
      tie_result_to(ownership::kReceiver, tie == Tie::FromReceiver || tie == Tie::FromAll);
    }
    for (size_t i = 0; i < overload_.parameters.size(); ++i) add_argument(i);

    if (is_part && receiver->is<transfer::Iterator>()) {
      steps_.emplace_back(ownership::PartOfContainer{});
    } else if (is_part) {
      steps_.emplace_back(ownership::PartOfReceiver{});
    }
    if (overload_.staging == Staging::Lasting) keep_copies();
    return std::move(steps_);
  }

 private:
  // The object that stands for the C++ one which may store an argument.
  ownership::Party holder() const {
    if (routine_.role == Routine::Role::Factory) return ownership::kResult;
    const bool constructs =
        routine_.role == Routine::Role::Constructor || routine_.role == Routine::Role::Allocator;
    return constructs || routine_.receiver ? ownership::kReceiver : ownership::kBinding;
  }

  void tie_result_to(ownership::Party source, bool may_point_into) {
    if (has_result_object_ && may_point_into) steps_.emplace_back(ownership::Derive{source});
    if (borrows_) {
      steps_.emplace_back(ownership::Borrow{source});
    } else {
      steps_.emplace_back(ownership::KeepAlive{source});
    }
  }

  void add_argument(size_t index) {
    const JavaValue& value = overload_.parameters[index];
    // The stage looks after a cell, and C++ after a peer.
    if (value.type.form != Form::Pointer || value.is<transfer::Cell, transfer::Peer>()) return;
    const ownership::Party argument = ownership::argument(index);
    if (lifetimes_.deletes_argument) {
      steps_.emplace_back(ownership::Disown{argument});
    } else if (value.is<transfer::Moved>()) {
      steps_.emplace_back(ownership::CloseMoved{argument});
    } else {
      tie_result_to(argument, lifetimes_.tie == Tie::FromAll);
    }

    const bool is_lent =
        value.is<transfer::Address, transfer::Copy, transfer::Whole, transfer::Lambda>();
    if (!is_lent || index >= lifetimes_.keeps.size()) return;
    switch (lifetimes_.keeps[index]) {
      case Keep::None:
        break;
      case Keep::Latest:
        steps_.emplace_back(ownership::KeepLatest{holder(), argument, ++last_slot_});
        break;
      case Keep::Each:
        steps_.emplace_back(ownership::KeepEach{holder(), argument});
        break;
      case Keep::Same:
        steps_.emplace_back(ownership::KeepSame{holder(), argument});
        break;
    }
  }

  void keep_copies() {
    const bool is_factory = routine_.role == Routine::Role::Factory;
    if (has_result_object_ && !is_factory) {
      steps_.emplace_back(ownership::KeepCopies{ownership::kResult, {}});
    } else if (overload_.result.type.form == Form::Void ||
               routine_.role == Routine::Role::Chaining || is_factory) {
      steps_.emplace_back(ownership::KeepCopies{holder(), first_slot_});
    }
  }

  const Routine& routine_;
  const Overload& overload_;
  const Lifetimes& lifetimes_;
  int first_slot_;
  int last_slot_;
  bool has_result_object_;
  bool borrows_;
  std::vector<ownership::Step> steps_;
};

}  // namespace

void plan_ownership(Routine& routine, const Lifetimes& lifetimes, KeepSlots& slots) {
  const bool needs_slots = lifetimes.is_lasting || is_constructor(routine) ||
                           std::ranges::count(lifetimes.keeps, Keep::Latest) > 0;
  const int first_slot = needs_slots ? slots.take(routine.parameter_names.size() + 1) : 0;
  for (Overload& overload : routine.overloads) {
    overload.is_critical =
        is_critical(*routine.native) && std::ranges::any_of(overload.parameters, is_heap_data);
    if (call_needs_stage(*routine.native, overload)) {
      overload.staging = lifetimes.is_lasting ? Staging::Lasting : Staging::ForCall;
    }
    overload.ownership = StepList(routine, overload, lifetimes, first_slot).list();
  }
}

void plan_ownership(JavaOverride::Method& method, const std::optional<ResultKeeper>& keeper) {
  Overload& overload = method.overload;
  const JavaValue& result = overload.result;
  const bool is_kept = keeper && result.type.form != Form::Primitive;
  const bool is_staged =
      needs_stage(result) || std::ranges::any_of(method.written_back, [](const auto& back) {
        return back && needs_stage(*back);
      });
  if (is_staged) overload.staging = is_kept ? Staging::Lasting : Staging::ForCall;

  std::vector<ownership::Step>& steps = overload.ownership;
  if (result.is<transfer::Moved>()) steps.emplace_back(ownership::CloseMoved{ownership::kResult});
  if (!is_kept) return;
  steps.emplace_back(ownership::KeepLatest{keeper->holder, ownership::kResult, keeper->slot});
  if (is_staged) steps.emplace_back(ownership::KeepCopies{keeper->holder, keeper->slot + 1});
}

}  // namespace infobind
