#pragma once

#include "common/array/array.h"
#include "common/math/fold_ops.h"

namespace sd::internal {

// In all of these, `axes` are resolved, and the result has the shape of the other axes, give or
// take axes of length 1. It may overlap an operand.

enum class ReduceOp {
  kSum,
  kProduct,
  kMax,
  kMin,
  kAbsSum,
  kAbsMax,
  kAbsMin,
  kMean,
  kNorm1,
  kNorm2,
  kNormMax,
  kSquaredNorm,
  kAny,
  kAll,
  kCountNonZero,
  kCountZero
};

void reduce(ReduceOp op, const View& x, const Dims& axes, const View& z);

}  // namespace sd::internal
