#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "generator/bind/values/crossing.h"
#include "generator/plan/java_class.h"

// Turns what is known of lifetimes into the steps that the plan lists for each Java method.
namespace infobind {

// What a result has to do with the receiver and the arguments.
enum class Tie {
  // If it is an address that Java does not own, it keeps them alive.
  Borrowed,
  // It lies inside the receiver, and is closed with it.
  Part,
  // It is a value that may point into the receiver, or into the receiver and the arguments.
  FromReceiver,
  FromAll,
};

// What is known of lifetimes around a call, whichever overload makes it.
struct Lifetimes {
  Tie tie = Tie::Borrowed;
  // Native code may hold on to the copies of strings and arrays.
  bool is_lasting = false;
  // The function is some other function's deleter.
  bool deletes_argument = false;
  // For each parameter; those that are left out keep nothing.
  std::vector<Keep> keeps{};
};

// Hands out the numbers under which objects are kept, so that one setter's argument does not
// replace another's.
class KeepSlots {
 public:
  // The first of `count` new ones.
  int take(size_t count) { return std::exchange(next_, next_ + static_cast<int>(count)); }

 private:
  int next_ = 0;
};

// Fills in the staging and the ownership steps of a routine's overloads.
void plan_ownership(Routine& routine, const Lifetimes& lifetimes, KeepSlots& slots);

// Where the result of a Java override is kept while C++ points to it. It takes two slots.
struct ResultKeeper {
  ownership::Party holder;
  int slot = 0;
};

// The same for a Java method that C++ calls. `keeper` is absent if C++ copies the result.
void plan_ownership(JavaOverride::Method& method, const std::optional<ResultKeeper>& keeper);

}  // namespace infobind
