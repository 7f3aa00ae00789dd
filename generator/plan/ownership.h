#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>

// What Java does about lifetimes once a call has returned, as a list of steps.
namespace infobind::ownership {

// One of the Java objects around a call.
struct Party {
  enum class Kind {
    // No object: what it keeps lives as long as the binding.
    Binding,
    Receiver,
    Result,
    Argument,
  };

  Kind kind = Kind::Binding;
  // Among the Java method's parameters.
  size_t argument = 0;
};

constexpr Party kBinding{Party::Kind::Binding};
constexpr Party kReceiver{Party::Kind::Receiver};
constexpr Party kResult{Party::Kind::Result};
constexpr Party argument(size_t index) { return {Party::Kind::Argument, index}; }

// It stays reachable until the call is over.
struct KeepAlive {
  Party party;
};
// The result is an address that Java does not own, and keeps `source` reachable.
struct Borrow {
  Party source;
};
// The result is a value of its own that may point into `source`.
struct Derive {
  Party source;
};
// The result lies inside the receiver, and is closed with it.
struct PartOfReceiver {};
// The same for the container that the receiver, an iterator, walks.
struct PartOfContainer {};
// `holder` keeps `kept` until a later call puts another object in the same slot.
struct KeepLatest {
  Party holder;
  Party kept;
  int slot = 0;
};
// `holder` keeps `kept` beside those of earlier calls.
struct KeepEach {
  Party holder;
  Party kept;
};
// `holder` has a copy of `original`, and so keeps whatever that keeps.
struct KeepSame {
  Party holder;
  Party original;
};
// `holder` keeps the copies of strings and arrays that were made for the call. With a slot, they
// replace those of the call before.
struct KeepCopies {
  Party holder;
  std::optional<int> slot;
};
// C++ has moved from it, so it is closed.
struct CloseMoved {
  Party party;
};
// The call has freed it, so Java must not.
struct Disown {
  Party party;
};
// Runs a deleter of the helper class on the receiver.
struct DeleteReceiver {
  std::string deleter;
};

using Step = std::variant<KeepAlive, Borrow, Derive, PartOfReceiver, PartOfContainer, KeepLatest,
                          KeepEach, KeepSame, KeepCopies, CloseMoved, Disown, DeleteReceiver>;

}  // namespace infobind::ownership
