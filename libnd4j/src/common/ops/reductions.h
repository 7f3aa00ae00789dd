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

/// The position, in C order over `axes`, of the first term that `fold` would keep.
void index_reduce(Fold fold, const View& x, const Dims& axes, const View& z);

enum class Spread { kVariance, kStandardDeviation };

void measure_spread(Spread spread, const View& x, const Dims& axes, bool bias_corrected,
                    const View& z);

enum class PairMeasure {
  kManhattan,
  kEuclidean,
  kCosineSimilarity,
  kCosineDistance,
  kDot,
  kAllClose
};

/// `x` and `y` have one shape. Only kAllClose reads `tolerance`.
void measure_pairs(PairMeasure measure, const View& x, const View& y, const Dims& axes,
                   double tolerance, const View& z);

}  // namespace sd::internal
