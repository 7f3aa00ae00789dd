#pragma once

#include <optional>
#include <string>
#include <vector>

#include "generator/bind/classes/class_facts.h"
#include "generator/bind/link/linkage.h"
#include "generator/bind/values/crossing.h"
#include "generator/bind/values/ownership_steps.h"

namespace infobind {

// A routine that is not yet linked, and whose overloads are not yet chosen.
struct Draft {
  Routine routine;
  NativeFunction native;
  Callee callee{.may_throw = true};
  Crossing result = void_crossing();
  // Its form goes by the overload's position too. Otherwise all have the first.
  bool result_varies = false;
  std::vector<Crossing> parameters;
  Lifetimes lifetimes;
  // Set in place of any work, for a method that only runs this deleter on its receiver.
  std::optional<std::string> receiver_deleter;
  Location location;
  std::optional<Meaning> meaning;

  // Each of these adds a parameter to the native, and returns its value for the wrapper's work.
  cpp::Expression add_parameter(const std::string& name, Crossing crossing);
  // `type` is what `java` points to, with const if the method has it.
  cpp::Expression add_receiver(const JavaClass& java, TypePtr type);
  cpp::Expression add_is_peer();
  cpp::Expression add_new_peer();

  void set_result(Crossing crossing);
  Wrapper& wrapper() { return std::get<Wrapper>(native.implementation); }
  // Makes it a constructor. `work` gives the new object, which Java takes over by `transfer`.
  void construct(cpp::Expression work, Transfer transfer);

  // Has its arrays passed in place. False if an address could come back, which would die with the
  // call. It must take no callback, since Java cannot run while an array is pinned.
  bool pin_arrays();

  // Overload n takes entry n of every parameter's list, wrapping around.
  std::vector<Overload> overloads() const;
};

std::string why_not_critical(const std::string& function);

// A keyword of Java, so that no other parameter can have it.
constexpr const char* kReceiverName = "this";
// What add_receiver returns.
cpp::Expression receiver_value();

}  // namespace infobind
