#pragma once

#include <optional>
#include <vector>

#include "generator/plan/java_value.h"
#include "generator/plan/native_value.h"

namespace infobind {

// How one value passes between Java and native code.
struct Crossing {
  NativeValue native;
  // An overload takes one of these, by position.
  std::vector<JavaValue> forms;
  // What the first overload takes instead: for a T** the array of pointers, and for a callback
  // that has a T**, the class that receives such an array.
  std::optional<JavaValue> table{};
  // For a vector that crosses as its elements: its class, which one more overload takes.
  std::optional<JavaValue> whole{};
  // A rule may list several classes that C++ converts. Each needs a wrapper of its own.
  size_t alternatives = 1;

  // The first form that can outlive a call, as a field or a callback needs. Throws Unbindable.
  const JavaValue& lasting_form() const;
  // The form with this Java type; null if there is none.
  const JavaValue* form_for(const JavaType& type) const;
};

Crossing void_crossing();
// For a value that C++ converts to and from a Java number.
Crossing number_crossing(const JavaType& java, TypePtr type);
// For a result that moves to the heap, where Java owns it.
Crossing owned_crossing(const JavaType& java, TypePtr type, std::string deleter);

}  // namespace infobind
