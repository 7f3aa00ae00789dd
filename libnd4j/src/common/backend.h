// What a back end implements. Everything under common/ validates, works out shapes and reduces an
// op to these calls, so they check nothing: shapes agree, and a result overlaps an operand only
// where that is said to be allowed.
#pragma once

#include <memory>

#include "common/array/storage.h"
#include "common/array/window_side.h"
#include "common/math/element_ops.h"
#include "common/math/fold_ops.h"
#include "common/math/random_ops.h"

namespace sd::internal::backend {

// Memory. Any call below may also be given a view with no home, which lies on the host.

std::shared_ptr<Storage> allocate_storage(Index bytes, Storage::Contents contents);

/// Wraps the caller's memory. Either address may be null, and the back end refuses what it cannot
/// use.
std::shared_ptr<Storage> borrow_storage(void* host, void* device, Index bytes);

/// The home of a view over a bare device address, or null if the back end has no device.
Storage* bare_device_memory();

/// How large a temporary should be, for an op that can work a piece at a time.
Index scratch_bytes();

/// Copies an op's extra parameters to the host from wherever the caller holds them.
void read_parameters(const void* from, void* to, Index bytes);

/// These go around an op that is given extraPointers, and make it take its turn in their stream.
void enter_callers_stream(Nd4jPointer* extra_pointers);
void leave_callers_stream(Nd4jPointer* extra_pointers);

// Ops.

/// Converts as it copies.
void copy(const View& from, const View& to);

/// z = op(x, y), worked out in `compute`. For one operand, `y` is `x`. `z` may be either of them.
void map(ElementOp op, DataType compute, const View& x, const View& y, const View& z,
         double tolerance);

struct Reduction {
  Fold fold = Fold::kSum;
  DataType compute = FLOAT32;
  /// Floating totals are divided by this, and then rooted if asked.
  double divisor = 1;
  bool square_root = false;
  double tolerance = 0;
};

/// Folds the axes of `x` and `y` that follow those of `z`. For one operand, `y` is `x`.
void reduce(const Reduction& reduction, const View& x, const View& y, const View& z);

/// As `reduce`, but yields the position in C order of the first extreme term. `x` is not empty.
void index_reduce(Fold fold, const View& x, const View& z);

// These treat each run along the last axis on its own. No view is empty, and `z` may be `x`.
void softmax(const View& x, const View& z, bool logarithm);
/// See `math::standardized`. `gain` and `bias` are vectors as long as a run.
void standardize(const View& x, const View& gain, const View& bias, const View& z, double epsilon);
void running_sum(const View& x, const View& z, bool exclusive);
/// NaN counts as the largest value.
void sort(const View& x, const View& z, bool descending);

/// The largest elements along the last axis, by value or else by position. Earlier ones win ties.
void top_k(const View& x, const View& values, const View& positions, bool by_value);

/// z[i, ...] = x[indices[i], ...], where `i` runs over as many axes as the int64 `indices` has.
void gather(const View& x, const View& indices, const View& z);

/// z[..., indices[...]] = value, wherever that int64 index is in range.
void scatter_value(const View& indices, double value, const View& z);

/// Sets each element from its position in C order. `z` may be `x` or `y`.
void random(const RandomDraw& draw, const View& x, const View& y, const View& z);

/// The type in which `gemm` takes matrices of a floating `type`.
DataType gemm_type(DataType type);

/// c = alpha * a * b + beta * c for each matrix in the last two axes. All three have one
/// `gemm_type`, none is empty, each has a `blas_layout`, and that of `c` is not transposed.
void gemm(const View& a, const View& b, const View& c, double alpha, double beta);

/// z[image, position, filter] = biases[filter] + the sum of window times filters[tap, filter]. The
/// windows are [image, row, column, and three axes of taps], in z's type. No view is empty.
using Convolution = void (*)(const View& windows, const View& filters, const View& biases,
                             const View& z);

/// Null where that many windows are better unfolded for `gemm`.
Convolution direct_convolution(DataType type, Index windows, Index taps);

/// Channel c * copies + m of `z` is its bias plus filters[m, c] slid over channel c of `images`.
/// Those two are [image, channel, row, column], and have one type. No view is empty.
struct Depthwise {
  View images;
  /// [copy, channel, row, column].
  View filters;
  View biases;
  WindowSide down;
  WindowSide across;
  View z;
};
using DepthwiseConvolution = void (*)(const Depthwise& work);

/// Null where it is better done by `reduce`.
DepthwiseConvolution direct_depthwise_convolution(DataType type);

}  // namespace sd::internal::backend
