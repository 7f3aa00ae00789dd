// The inner loops. Each is compiled once for every vector target, and these functions hand out the
// best one that the processor runs.
#pragma once

#include <cstddef>

#include "common/array/data_type.h"
#include "common/math/element_ops.h"
#include "common/math/fold_ops.h"

namespace sd::internal::cpu {

/// Rows of elements. Both distances are in bytes.
struct Plane {
  std::byte* data;
  Index step;
  Index pitch;
};

using CopyKernel = void (*)(Plane from, Plane to, Index width, Index height);
CopyKernel copy_kernel(DataType from, DataType to);

/// Works on `count` adjacent elements. `z` may be `x` or `y`.
using MapKernel = void (*)(const void* x, const void* y, void* z, Index count, double tolerance);
MapKernel map_kernel(ElementOp op, DataType compute);

/// The totals are of the `Total` type of the compute type.
struct FoldKernels {
  /// Folds `count` adjacent elements into one total.
  void (*along)(const void* x, const void* y, Index count, double tolerance, void* total);
  /// Folds `height` rows of adjacent elements into `width` totals.
  void (*down)(Plane x, Plane y, Index width, Index height, double tolerance, void* totals);
};
FoldKernels fold_kernels(Fold fold, DataType compute);

/// Works on one run of `count` adjacent elements. `z` may be `x`.
using RowKernel = void (*)(const void* x, void* z, Index count);
RowKernel softmax_kernel(DataType compute, bool logarithm);

/// Turns floating values into integers of the same size that sort as they do, NaN last, or back.
RowKernel sort_key_kernel(DataType compute, bool to_keys);

/// An explicit vector form of a maths function, or null if the op or the target has none.
MapKernel maths_kernel(ElementOp op, DataType compute);

}  // namespace sd::internal::cpu
