#pragma once

#include <optional>
#include <string>
#include <vector>

#include "generator/plan/native_value.h"

namespace infobind {

// A C++ method that calls Java. Its arguments cross as results do, and its result as a parameter.
struct Override {
  struct Argument {
    TypePtr type;
    // Void if Java does not get it.
    NativeValue value{};
    // How its new contents come back, if they do.
    std::optional<NativeValue> written_back{};
  };

  // Absent for a conversion operator, which its result type names.
  std::optional<std::string> name;
  TypePtr result_type;
  // Void if Java gives none.
  NativeValue result;
  std::vector<Argument> arguments;
  bool is_const = false;
  // "&" or "&&" after the parameters.
  std::string ref_qualifier;
  bool is_noexcept = false;
  // The class whose body runs where Java has no override; empty if there is none.
  std::string fallback_class;
};

// A generated C++ class whose methods call a Java object. Without a base, it is a function object.
struct Subclass {
  std::string name;
  std::string base;
  std::vector<Override> methods;
};

// The method of a Subclass that runs the C++ body of its Override at this index.
inline std::string own_body_name(size_t index) { return "ib_own_" + std::to_string(index); }

}  // namespace infobind
