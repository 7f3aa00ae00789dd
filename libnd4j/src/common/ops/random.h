#pragma once

#include <array>

#include "common/array/view.h"
#include "common/math/random_ops.h"

namespace sd::internal {

/// How many of its parameters an op reads.
int parameter_count(RandomOp op);

/// Fills the floating-point `z`. `x` and `y` are optional, as RandomDraw describes them, and take
/// the place of the first parameter where that is a probability of success or a mean.
void draw_random(RandomOp op, Seeds seeds, std::array<double, 3> parameters, const View* x,
                 const View* y, const View& z);

}  // namespace sd::internal
