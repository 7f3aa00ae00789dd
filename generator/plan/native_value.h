#pragma once

#include <variant>

#include "generator/model/type.h"
#include "generator/plan/carrier.h"

namespace infobind {

// How glue gets from a carrier to the library's type, or back.
enum class Passing {
  // The carrier is the C type, or differs from it in name alone.
  Direct,
  // A number that compiled code must convert, such as a long double.
  Converted,
  // The address of a reference's target.
  Referent,
  // The address of a value that is copied. A result is written to the Result parameter.
  Pointee,
  // The address of a va_list.
  VaList,
  // The address of an object that the callee moves from.
  Moved,
  // A result that glue moves to the heap.
  Allocated,
  // A result that points to the address that Java gets.
  Dereferenced,
  // A number from a Java override, which glue stores so that C++ can have a reference to it.
  Remembered,
  // A Java lambda, which glue puts in a function object.
  Functor,
  // The address of an object of another class, which C++ converts.
  Convertible,
};

// Classes that cross as their contents: strings, vectors and smart pointers.
enum class Adapter { None, Text, Elements, Shared, Unique };

// How a signature takes or returns such a class.
enum class Holding { Value, ConstReference, Reference, ConstPointer, Pointer };

// A parameter travels in an infobind_span, and a result in an infobind_box.
struct Adapted {
  Adapter adapter = Adapter::None;
  Holding holding = Holding::Value;
  // Of a string or a vector.
  TypePtr element{};
  bool holds_objects = false;
  // The string or vector that glue makes outlives the call, and Java frees it.
  bool is_lasting = false;
  // For a shared pointer that is derived from the standard one: that base.
  TypePtr standard_base{};
  // Java has a string's UTF-16, and C++ may have whole code points.
  bool is_utf16 = false;
};

// The native half of a crossing.
struct NativeValue {
  Carrier carrier = Carrier::Void;
  std::variant<Passing, Adapted> passing = Passing::Direct;
  // The type to cast the carrier to, or the one that an address points to. Null if glue needs none.
  TypePtr type{};

  bool is(Passing wanted) const {
    const auto* own = std::get_if<Passing>(&passing);
    return own != nullptr && *own == wanted;
  }
};

// Whether it takes more than a cast or a dereference to convert it.
inline bool needs_code(const NativeValue& value) {
  return !value.is(Passing::Direct) && !value.is(Passing::Converted) &&
         !value.is(Passing::Referent) && !value.is(Passing::Pointee) && !value.is(Passing::VaList);
}

inline bool is_smart_pointer(Adapter adapter) {
  return adapter == Adapter::Shared || adapter == Adapter::Unique;
}
inline bool is_mutable(Holding holding) {
  return holding == Holding::Reference || holding == Holding::Pointer;
}
inline bool is_constant(Holding holding) {
  return holding == Holding::ConstReference || holding == Holding::ConstPointer;
}
inline bool is_pointer(Holding holding) {
  return holding == Holding::Pointer || holding == Holding::ConstPointer;
}

// Makes a string or a vector that is passed by its address outlive the call. False for any other.
inline bool make_lasting(NativeValue& value) {
  auto* adapted = std::get_if<Adapted>(&value.passing);
  if (adapted == nullptr || is_smart_pointer(adapted->adapter)) return false;
  return adapted->is_lasting = is_constant(adapted->holding);
}

}  // namespace infobind
