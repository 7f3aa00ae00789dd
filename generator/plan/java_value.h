#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "generator/plan/java_types.h"

// How Java turns a value into its carrier, or back. A deleter or a sharer is named by the helper
// native that gives its address.
namespace infobind::transfer {

// A primitive, converted to or from the carrier.
struct Number {};
// A number that must be below `count`.
struct Index {
  int64_t count = 0;
};
// The number of objects that a constructor makes.
struct ArraySize {};
// An address that the other side borrows. Arrays and strings are copied to the stage.
struct Address {
  // It points to a C string, whose end gives a result's length.
  bool is_text = false;
  // It stands for a reference, so there must be an element.
  bool is_reference = false;
};
// The address of `count` elements that are copied. Java owns such a result.
struct Copy {
  int64_t count = 1;
  // 0 for that of malloc.
  int64_t alignment = 0;
};
// The address of a cell that holds the pointer's address and may receive a new one.
struct Cell {
  // Java is to own what comes out.
  bool is_owning = false;
};
// The three kinds of receiver: a C function, an object, and a container's iterator.
struct Function {};
struct Self {};
struct Iterator {};
// A new C++ object, or an array of them. Without a deleter, Java never frees it.
struct Owned {
  std::optional<std::string> deleter;
  bool is_array = false;
};
// A result that a rule gives to Java, which frees it with the routine's deleter or with free().
struct Adopted {
  // The deleter takes the address of the pointer.
  bool is_by_cell = false;
};
// An object that C++ moves from.
struct Moved {};
// A view of the receiver as one of its bases.
struct Base {};
// The contents of a string or a vector.
struct Text {};
struct Elements {};
// A container's own object, where its elements would do too.
struct Whole {};
// The object of a smart pointer. `sharer` puts one that only Java owned under a shared pointer.
struct Shared {
  std::string sharer{};
};
struct Unique {
  // An object of the call takes over what this one keeps alive.
  bool has_heir = false;
};
// A lambda, from which Java first makes an object of the std::function's class.
struct Lambda {
  std::string function_class;
};
// A lambda that C++ gets as an infobind_peer.
struct Peer {};

}  // namespace infobind::transfer

namespace infobind {

using Transfer =
    std::variant<transfer::Number, transfer::Index, transfer::ArraySize, transfer::Address,
                 transfer::Copy, transfer::Cell, transfer::Function, transfer::Self,
                 transfer::Iterator, transfer::Owned, transfer::Adopted, transfer::Moved,
                 transfer::Base, transfer::Text, transfer::Elements, transfer::Whole,
                 transfer::Shared, transfer::Unique, transfer::Lambda, transfer::Peer>;

// The Java half of a crossing.
struct JavaValue {
  JavaType type;
  Transfer transfer{};
  // Native code may write through it.
  bool is_writable = false;
  // Null is refused.
  bool is_required = false;
  // Null goes to the glue, which passes the default argument. Anything else is checked as usual.
  bool has_default = false;
  // A String crosses as UTF-16, and not as UTF-8.
  bool is_utf16 = false;
  // The class that native code expects; an object of a subclass may have another address.
  std::string cast_to{};
  // What the stage makes of it outlives the call.
  bool is_lasting = false;
  // The N of a parameter that is declared `T a[N]`; otherwise 0.
  int64_t declared_length = 0;
  // A parameter for which C++ would make a temporary from a value of another type.
  bool takes_temporary = false;
  // For a result that has the class of a typedef: the one that it would have without.
  std::string wider_class{};

  // Whether its transfer is any of these.
  template <typename... Transfers>
  bool is() const {
    return (std::holds_alternative<Transfers>(transfer) || ...);
  }
};

// An array or a buffer.
inline bool is_heap_data(const JavaValue& value) {
  return value.type.form == JavaType::Form::Array || value.type.form == JavaType::Form::Buffer;
}

}  // namespace infobind
