#pragma once

#include <string>

#include "generator/model/model.h"

namespace infobind {

// Where a type is used.
struct Site {
  enum class Use {
    // A function's parameter, which has an overload for each Java type.
    Parameter,
    // Any other value that Java hands over, and one that it receives.
    ToNative,
    ToJava,
  };

  Use use = Use::Parameter;
  // The class of a function pointer without a typedef is named after `name` and nested in `outer`.
  std::string name{};
  std::string outer{};
  // Those of the declaration that uses it.
  size_t order = 0;
  Location location{};
  // Compiled code converts the value, as it does for a call but not for a field or a C callback.
  bool has_glue = false;
  // The value lies in a container.
  bool is_element = false;
  // Which of a Crossing's alternatives to plan.
  size_t alternative = 0;
};

inline Site site_at(const Declaration& declaration, Site::Use use, std::string outer = "") {
  return {use, declaration.name, std::move(outer), declaration.order, declaration.location};
}

}  // namespace infobind
