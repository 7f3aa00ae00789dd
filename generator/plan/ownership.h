#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "generator/plan/java_value.h"

// What Java does about lifetimes once a call has returned, as a list of steps.
namespace infobind::ownership {

// One of the Java objects around a call.
struct Party {
  enum class Kind {
    // No object: what it keeps lives as long as the process.
    Process,
    Receiver,
    Result,
    Argument,
    // The native memory that was made of an argument such as a String.
    Copy,
    // An argument through which the call gave a new pointer, if it did.
    Output,
  };

  Kind kind = Kind::Process;
  // Among the Java method's parameters.
  size_t argument = 0;

  bool operator==(const Party&) const = default;
};

constexpr Party kProcess{Party::Kind::Process};
constexpr Party kReceiver{Party::Kind::Receiver};
constexpr Party kResult{Party::Kind::Result};
constexpr Party argument(size_t index) { return {Party::Kind::Argument, index}; }

// An object that must not be closed during the call.
struct Use {
  Party party;
  bool may_change = false;
};

// How firmly a holder keeps something.
enum class Hold {
  // It may point to it. A close waits only if the holder's bytes show that it does.
  Maybe,
  // The same, where the types say so. In a cycle the holder is destroyed first.
  Likely,
  // The same, for a holder that was made from it. A long chain of these is cut.
  Derived,
  // It was made from it and has no destructor. A close never waits.
  View,
  // It keeps it only if its bytes show that it points into it.
  IfSeen,
  // A close waits for the holder.
  Certain,
};

// What is kept in a slot replaces what a call with equal `index` arguments put there before.
struct Slot {
  // No other binding has it.
  std::string name;
  std::vector<size_t> index{};
};

// It stays reachable until the call is over.
struct KeepAlive {
  Party party;
};
// `holder` is an address that Java does not own, and keeps `source` reachable.
struct Borrow {
  Party holder;
  Party source;
};
// The result lies inside the receiver, and is closed with it.
struct PartOfReceiver {};
// The same for the container that the receiver, an iterator, walks.
struct PartOfContainer {};
// The result is an iterator over the receiver.
struct Iterates {};
// Under checks=all, the helper `finder` tells whether the container still has the result.
struct Watch {
  std::string finder;
  // Of a variant.
  size_t alternative = 0;
  bool is_through_iterator = false;
};
// `holder` keeps `kept`; without a slot, beside those of earlier calls.
struct Keep {
  Party holder;
  Party kept;
  Hold hold = Hold::Maybe;
  std::optional<Slot> slot;
  std::string why;
};
// `holder` keeps whatever `original` keeps.
struct KeepSame {
  Party holder;
  Party original;
  std::optional<Slot> slot;
  // The holder is a new object, whose own setters may replace what it gets.
  bool is_new = false;
  std::string why;
};
// What Java returned to C++ lasts until the next such result on the same thread.
struct KeepResult {
  Party holder;
  Party kept;
  std::string slot;
};
// The receiver has let `party` go, or without one everything, so a close no longer waits.
struct Release {
  std::optional<Party> party;
  // Nothing at all is left in it.
  bool is_empty = false;
};
// The elements of the receiver may have moved.
struct Rearranged {};
// Fetches the Output party of an argument. With `owned`, Java frees it in that way.
struct Receive {
  size_t argument = 0;
  std::optional<Transfer> owned;
};
// Fetches the objects that the call left in smart pointers.
struct Settle {};
// C++ has moved from it, so it is closed.
struct CloseMoved {
  Party party;
};
// The call has freed it, so Java must not.
struct Disown {
  Party party;
  bool is_by_cell = false;
};
// Runs a helper native as the deleter on the receiver.
struct DeleteReceiver {
  std::string deleter;
};

using Step = std::variant<KeepAlive, Borrow, PartOfReceiver, PartOfContainer, Iterates, Watch, Keep,
                          KeepSame, KeepResult, Release, Rearranged, Receive, Settle, CloseMoved,
                          Disown, DeleteReceiver>;

}  // namespace infobind::ownership
