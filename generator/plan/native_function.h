#pragma once

#include <memory>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "generator/plan/expression.h"
#include "generator/plan/subclass.h"

namespace infobind {

struct NativeParameter {
  enum class Role {
    // The address of the library's function, found at load. Java does not pass it.
    Target,
    // Where a result that is copied goes.
    Result,
    // The function pointer to call.
    Function,
    Receiver,
    // Whether the receiver is of the generated C++ subclass, so that Java may be overriding.
    IsPeer,
    // A parameter of the Java method.
    Argument,
    // The Java object that the new C++ object is to call.
    NewPeer,
    // An infobind_error*. Java does not pass it.
    Error,
  };

  // Whether a critical call passes a Java array in place, and whether the callee may write to it.
  enum class Pinning { None, Read, Written };

  Role role = Role::Argument;
  // Empty for Target, Result and Error.
  std::string name;
  NativeValue value;
  Pinning pinning = Pinning::None;
};

// The library's own function, the first of `needs`, takes the carriers as they are.
struct LibraryFunction {};
// So does the function that the Function parameter points to.
struct PointedFunction {};
// A function in the glue.
struct Wrapper {
  cpp::Expression work{};
  // `work` names a macro, which must stay defined for it.
  bool uses_macro = false;
  // It must be defined before the wrapper.
  std::shared_ptr<const Subclass> subclass{};
};

enum class ErrorChannel {
  // Nothing that it runs can throw.
  None,
  // It catches C++ exceptions, and reports them through its Error parameter.
  Parameter,
};

// One function of the binding's flat C interface.
struct NativeFunction {
  // Unique in the binding.
  std::string name;
  // The whole C parameter list, in order.
  std::vector<NativeParameter> parameters;
  NativeValue result;
  std::variant<Wrapper, LibraryFunction, PointedFunction> implementation;
  ErrorChannel error_channel = ErrorChannel::None;
  // Symbols to find at load. Without one of them, a call throws.
  std::vector<std::string> needs;
  std::set<Support> support;
};

// Null if it has none.
inline const Wrapper* wrapper_of(const NativeFunction& native) {
  return std::get_if<Wrapper>(&native.implementation);
}

bool has_parameter(const NativeFunction& native, NativeParameter::Role role);
bool is_passed_by_java(const NativeParameter& parameter);
bool is_pinned(const NativeParameter& parameter);
// Whether Java has a second way to call it, with arrays in place.
bool is_critical(const NativeFunction& native);
// What the C function returns, which is nothing if it has a Result parameter.
Carrier returned_carrier(const NativeFunction& native);

}  // namespace infobind
