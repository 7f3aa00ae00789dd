#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "generator/plan/java_class.h"

// Turns what is known of lifetimes into the steps that the plan lists for each Java method.
namespace infobind {

// After a call, `holder` may point to `source`, or to what that points to.
struct Retention {
  enum class What { Source, SameAsSource };

  // In a constructor, the receiver is the new object.
  ownership::Party holder;
  ownership::Party source;
  What what = What::Source;
  ownership::Hold hold = ownership::Hold::Maybe;
  // Set if a later call replaces it: the arguments that must be equal for that.
  std::optional<std::vector<size_t>> index{};
  // Ends a sentence for `explain`, after "because".
  std::string why{};
  // It is not meant for the copy of a String or an array.
  bool spares_copies = false;
  // The holder takes the source itself, so nothing else needs to keep what that keeps.
  bool is_heir = false;
};

// What is known of lifetimes around a call, whichever overload makes it.
struct Lifetimes {
  std::vector<Retention> retentions{};
  // A result that Java does not own lies inside the receiver.
  bool is_part = false;
  bool changes_receiver = true;
  // The function is some other function's deleter.
  bool deletes_argument = false;
  // The arguments through which Java comes to own an object, and how it frees each.
  std::map<size_t, Transfer> owned_outputs{};
  // Steps that are the same for each overload, and come before or after the rest.
  std::vector<ownership::Step> first_steps{};
  std::vector<ownership::Step> last_steps{};
};

// Whether native code may go on pointing to what it gets for this argument.
bool is_retained(const Lifetimes& lifetimes, size_t argument);

// Fills in the staging and the ownership steps of a routine's overloads. No other routine of any
// binding has this `name`.
void plan_ownership(Routine& routine, const Lifetimes& lifetimes, const std::string& name);

// Where the result of a Java override is kept while C++ points to it.
struct ResultKeeper {
  ownership::Party holder;
  std::string slot;
};

// The same for a Java method that C++ calls. `keeper` is absent if C++ copies the result.
void plan_ownership(JavaOverride::Method& method, const std::optional<ResultKeeper>& keeper);

}  // namespace infobind
