#pragma once

#include "compare/comparison.h"

namespace sd::compare {

/// One call of a custom op.
struct Case {
  std::vector<Tensor> inputs;
  Longs integers = {};
  std::vector<double> reals = {};
  Longs flags = {};
  Tolerance tolerance = {};
};

Index hash_of(const Library& library, const std::string& op);

/// Chooses the outputs' layouts, and how the arrays are passed.
void compare_case(Comparison& comparison, Chooser& choose, const std::string& op, Case call);

}  // namespace sd::compare
