#include "generator/bind/values/ownership_steps.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;
using ownership::Party;

// Whether native code gets memory that the stage makes or finds for it.
bool is_staged_data(const JavaValue& value) {
  return is_heap_data(value) || value.type.form == Form::String ||
         value.is<transfer::Text, transfer::Elements>();
}

// For a value that goes from Java to native code.
bool needs_stage(const JavaValue& value) {
  return is_staged_data(value) ||
         value.is<transfer::Cell, transfer::Whole, transfer::Shared, transfer::Unique>();
}

std::vector<bool> pinned_arguments(const NativeFunction& native) {
  std::vector<bool> pinned;
  for (const NativeParameter& parameter : native.parameters) {
    if (parameter.role == NativeParameter::Role::Argument) pinned.push_back(is_pinned(parameter));
  }
  return pinned;
}

bool call_needs_stage(const std::vector<bool>& pinned, const Overload& overload) {
  for (size_t i = 0; i < pinned.size(); ++i) {
    const JavaValue& value = overload.parameters[i];
    if (needs_stage(value) && !(pinned[i] && value.type.form == Form::Array)) return true;
  }
  // The stage also tells how long an array is that a result points into.
  const JavaValue& result = overload.result;
  if (result.is<transfer::Copy>()) return result.type.form == Form::Array;
  return is_heap_data(result) && !result.is<transfer::Text, transfer::Elements>();
}

// Unlike an array in a cell, it can be pointed at what comes out.
bool is_receiving(const JavaValue& value) {
  return value.is<transfer::Cell>() && !is_heap_data(value);
}

// C++ looks after a peer, and the stage after a cell.
bool is_object(const JavaValue& value) {
  return value.type.form == Form::Pointer && !value.is<transfer::Cell, transfer::Peer>();
}

bool can_be_index(const JavaValue& value) {
  return value.type.form == Form::Primitive || value.type.form == Form::String ||
         (value.type.form == Form::Pointer && element_size(value.type) == 1);
}

// Lists the steps of one overload.
class StepList {
 public:
  StepList(const Routine& routine, Overload& overload, const Lifetimes& lifetimes,
           const std::string& name)
      : routine_(routine),
        overload_(overload),
        values_(overload.parameters),
        lifetimes_(lifetimes),
        name_(name),
        pinned_(pinned_arguments(*routine.native)),
        has_result_object_(routine.role != Routine::Role::Chaining &&
                           (overload.result.type.form == Form::Pointer ||
                            overload.result.type.form == Form::Buffer)),
        borrows_(has_result_object_ && overload.result.is<transfer::Address>()),
        steps_(overload.ownership) {}

  void fill() {
    if (call_needs_stage(pinned_, overload_)) overload_.is_staged = true;
    list_uses();
    steps_ = lifetimes_.first_steps;
    // The stage closes an object that a unique pointer took, as soon as it is asked for anything.
    add_retentions(true);
    receive_outputs();
    add_retentions(false);
    end_arguments();
    add_borrows();
    append(steps_, lifetimes_.last_steps);
  }

 private:
  bool has_receiver() const {
    return routine_.receiver && !routine_.receiver->is<transfer::Function>();
  }

  void list_uses() {
    if (has_receiver())
      overload_.uses.push_back({ownership::kReceiver, lifetimes_.changes_receiver});
    for (size_t i = 0; i < values_.size(); ++i) {
      if (is_object(values_[i]) && !values_[i].is<transfer::Lambda>())
        overload_.uses.push_back({ownership::argument(i), values_[i].is_writable});
    }
  }

  bool is_output(size_t index) const {
    return is_receiving(values_[index]) && !lifetimes_.deletes_argument;
  }

  bool is_owned_output(size_t index) const { return lifetimes_.owned_outputs.contains(index); }

  void receive_outputs() {
    for (size_t i = 0; i < values_.size(); ++i) {
      if (!is_output(i)) continue;
      if (is_owned_output(i)) {
        values_[i].transfer = transfer::Cell{.is_owning = true};
        steps_.emplace_back(ownership::Receive{i, lifetimes_.owned_outputs.at(i)});
      } else if (!overload_.uses.empty()) {
        steps_.emplace_back(ownership::Receive{i, {}});
        for (const ownership::Use& source : overload_.uses)
          steps_.emplace_back(ownership::Borrow{{Party::Kind::Output, i}, source.party});
      }
    }
  }

  // Each is absent where this overload has no such object.
  std::optional<Party> holder_of(const Retention& retention) {
    const Party& holder = retention.holder;
    if (holder == ownership::kReceiver && routine_.role == Routine::Role::Factory)
      return ownership::kResult;
    if (holder == ownership::kResult) return has_result_object_ ? holder : std::optional<Party>();
    if (holder.kind != Party::Kind::Argument) return holder;
    const JavaValue& value = values_[holder.argument];
    if (value.is<transfer::Cell>() && is_owned_output(holder.argument))
      return Party{Party::Kind::Output, holder.argument};
    if (!is_object(value) || is_staged_data(value) || value.is<transfer::Lambda>()) return {};
    if (value.is<transfer::Shared, transfer::Unique>() && !std::exchange(is_settled_, true))
      steps_.emplace_back(ownership::Settle{});
    return holder;
  }

  std::optional<Party> source_of(const Retention& retention) {
    const Party& source = retention.source;
    if (source.kind != Party::Kind::Argument) return source;
    JavaValue& value = values_[source.argument];
    const bool wants_source = retention.what == Retention::What::Source;
    if (value.is<transfer::Cell>()) return {};
    if (is_staged_data(value)) {
      if (!wants_source || retention.spares_copies || pinned_[source.argument]) return {};
      value.is_lasting = true;
      return Party{Party::Kind::Copy, source.argument};
    }
    const bool is_lent = !value.is<transfer::Moved, transfer::Shared, transfer::Unique>();
    if (!is_object(value) || (wants_source && !is_lent)) return {};
    return source;
  }

  bool is_from_unique(const Retention& retention) const {
    return retention.source.kind == Party::Kind::Argument &&
           values_[retention.source.argument].is<transfer::Unique>() &&
           retention.holder.kind != Party::Kind::Argument;
  }

  void add_retentions(bool from_unique) {
    for (size_t i = 0; i < lifetimes_.retentions.size(); ++i) {
      const Retention& retention = lifetimes_.retentions[i];
      if (is_from_unique(retention) != from_unique) continue;
      const std::optional<Party> holder = holder_of(retention);
      const std::optional<Party> source = holder ? source_of(retention) : std::nullopt;
      if (source) add_retention(retention, *holder, *source, i);
    }
  }

  void add_retention(const Retention& retention, Party holder, Party source, size_t number) {
    std::optional<ownership::Slot> slot;
    if (retention.index) {
      slot = {fmt::format("{}#{}", name_, number), *retention.index};
      std::erase_if(slot->index, [&](size_t i) { return !can_be_index(values_[i]); });
    }
    const bool is_borrowed = holder == ownership::kResult && borrows_ && !slot;
    if (retention.what == Retention::What::SameAsSource) {
      const bool is_new = holder == ownership::kResult || is_constructor(routine_);
      if (is_borrowed) return;
      steps_.emplace_back(
          ownership::KeepSame{holder, source, slot, is_new && !retention.is_heir, retention.why});
      mark_heir(retention);
    } else if (is_borrowed) {
      if (source.kind == Party::Kind::Copy) borrowed_copies_.push_back(source);
    } else {
      steps_.emplace_back(ownership::Keep{holder, source, retention.hold, slot, retention.why});
    }
  }

  void mark_heir(const Retention& retention) {
    if (is_from_unique(retention) && retention.is_heir)
      values_[retention.source.argument].transfer = transfer::Unique{.has_heir = true};
  }

  void end_arguments() {
    for (size_t i = 0; i < values_.size(); ++i) {
      const bool is_cell = is_receiving(values_[i]);
      if (lifetimes_.deletes_argument && (is_cell || is_object(values_[i])) &&
          values_[i].type.name != kPointerPointerClass) {
        steps_.emplace_back(ownership::Disown{ownership::argument(i), is_cell});
      } else if (values_[i].is<transfer::Moved>()) {
        steps_.emplace_back(ownership::CloseMoved{ownership::argument(i)});
      }
    }
  }

  void add_borrows() {
    const bool is_part = borrows_ && lifetimes_.is_part && has_receiver();
    if (has_receiver() && !is_part) tie_result_to(ownership::kReceiver);
    for (size_t i = 0; i < values_.size(); ++i) {
      if (is_object(values_[i]) && !values_[i].is<transfer::Moved>())
        tie_result_to(ownership::argument(i));
    }
    for (const Party& copy : borrowed_copies_)
      steps_.emplace_back(ownership::Borrow{ownership::kResult, copy});
    if (is_part && routine_.receiver->is<transfer::Iterator>()) {
      steps_.emplace_back(ownership::PartOfContainer{});
    } else if (is_part) {
      steps_.emplace_back(ownership::PartOfReceiver{});
    }
  }

  void tie_result_to(Party source) {
    if (borrows_) {
      steps_.emplace_back(ownership::Borrow{ownership::kResult, source});
    } else {
      steps_.emplace_back(ownership::KeepAlive{source});
    }
  }

  const Routine& routine_;
  Overload& overload_;
  std::vector<JavaValue>& values_;
  const Lifetimes& lifetimes_;
  const std::string& name_;
  std::vector<bool> pinned_;
  bool has_result_object_;
  bool borrows_;
  bool is_settled_ = false;
  std::vector<ownership::Step>& steps_;
  std::vector<Party> borrowed_copies_;
};

}  // namespace

bool is_retained(const Lifetimes& lifetimes, size_t argument) {
  return std::ranges::any_of(lifetimes.retentions, [&](const Retention& retention) {
    return retention.source == ownership::argument(argument) &&
           retention.what == Retention::What::Source;
  });
}

void plan_ownership(Routine& routine, const Lifetimes& lifetimes, const std::string& name) {
  for (Overload& overload : routine.overloads) {
    overload.is_critical =
        is_critical(*routine.native) && std::ranges::any_of(overload.parameters, is_heap_data);
    StepList(routine, overload, lifetimes, name).fill();
  }
}

void plan_ownership(JavaOverride::Method& method, const std::optional<ResultKeeper>& keeper) {
  Overload& overload = method.overload;
  JavaValue& result = overload.result;
  overload.is_staged =
      needs_stage(result) || std::ranges::any_of(method.written_back, [](const auto& back) {
        return back && needs_stage(*back);
      });

  std::vector<ownership::Step>& steps = overload.ownership;
  if (result.is<transfer::Moved>()) steps.emplace_back(ownership::CloseMoved{ownership::kResult});
  if (!keeper || result.type.form == Form::Primitive) return;
  result.is_lasting = is_staged_data(result);
  const Party kept = result.is_lasting ? Party{Party::Kind::Copy} : ownership::kResult;
  steps.emplace_back(ownership::KeepResult{keeper->holder, kept, keeper->slot});
}

}  // namespace infobind
