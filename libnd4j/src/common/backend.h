// What a back end implements. Everything under common/ validates, works out shapes and reduces an
// op to these calls, so they check nothing: shapes agree, and a result overlaps an operand only
// where that is said to be allowed.
#pragma once

#include "common/array/view.h"
#include "common/math/element_ops.h"
#include "common/math/fold_ops.h"

namespace sd::internal::backend {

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

/// c = alpha * a * b + beta * c for each matrix in the last two axes. All three are float32 or all
/// float64, none is empty, each has a `blas_layout`, and that of `c` is not transposed.
void gemm(const View& a, const View& b, const View& c, double alpha, double beta);

}  // namespace sd::internal::backend
