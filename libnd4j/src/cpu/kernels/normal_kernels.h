#pragma once

#include "common/array/data_type.h"
#include "common/math/random_ops.h"

namespace sd::internal::cpu {

/// mean + deviation * `math::standard_normal` at `count` positions from `first` on, to within a few
/// ULPs of a double.
using NormalKernel = void (*)(const RandomDraw& draw, double mean, Index first, Index count,
                              void* values);

/// For values of FLOAT32 or DOUBLE. Null if the target has no vectors.
NormalKernel normal_kernel(DataType type);

}  // namespace sd::internal::cpu
