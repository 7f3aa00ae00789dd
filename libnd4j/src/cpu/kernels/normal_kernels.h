#pragma once

#include "common/array/dims.h"
#include "common/math/random_ops.h"

namespace sd::internal::cpu {

/// `math::standard_normal` at `count` positions from `first` on, to within a few ULPs of a double.
/// It writes whole groups of `kNormalGroup` values.
using NormalKernel = void (*)(Seeds seeds, Index first, Index count, double* values);
inline constexpr Index kNormalGroup = 64;

/// Null if the target has no vectors.
NormalKernel normal_kernel();

}  // namespace sd::internal::cpu
