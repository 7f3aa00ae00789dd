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

  Plane at(Index row, Index column) const {
    return {data + row * pitch + column * step, step, pitch};
  }
  Plane turned() const { return {data, pitch, step}; }
};

using CopyKernel = void (*)(Plane from, Plane to, Index width, Index height);
CopyKernel copy_kernel(DataType from, DataType to);

/// Copies around the cache, which spares reading the target first. Call
/// `finish_streaming` before another thread reads them.
using StreamKernel = void (*)(const std::byte* from, std::byte* to, Index bytes);
StreamKernel stream_kernel();
void finish_streaming();

/// Works on `count` adjacent elements. `z` may be `x` or `y`.
using MapKernel = void (*)(const void* x, const void* y, void* z, Index count, double tolerance);
MapKernel map_kernel(ElementOp op, DataType compute);

/// The longest run over which a float32 lane can count without rounding, with room to spare.
inline constexpr Index kLongRun = 65536;

/// The totals are of the `Total` type of the compute type.
struct FoldKernels {
  /// Folds `count` adjacent elements into one total.
  void (*along)(const void* x, const void* y, Index count, double tolerance, void* total);
  /// Folds `height` rows of adjacent elements into a total each.
  void (*each_row)(Plane x, Plane y, Index width, Index height, double tolerance, void* totals);
  /// Folds `height` rows of adjacent elements into `width` totals.
  void (*down)(Plane x, Plane y, Index width, Index height, double tolerance, void* totals);
};
FoldKernels fold_kernels(Fold fold, DataType compute);

/// Works on one run of `count` adjacent elements. `z` may be `x`.
using RowKernel = void (*)(const void* x, void* z, Index count);
RowKernel softmax_kernel(DataType compute, bool logarithm);

/// See `math::standardized`. Otherwise as a `RowKernel`.
using StandardizeKernel = void (*)(const void* x, const void* gain, const void* bias, void* z,
                                   Index count, double epsilon);
StandardizeKernel standardize_kernel(DataType compute);

/// Turns floating values into integers of the same size that sort as they do, NaN last, or back.
RowKernel sort_key_kernel(DataType compute, bool to_keys);

/// An explicit vector form of a maths function, or null if the op or the target has none.
MapKernel maths_kernel(ElementOp op, DataType compute);

}  // namespace sd::internal::cpu
