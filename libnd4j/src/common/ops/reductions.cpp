#include "common/ops/reductions.h"

#include <limits>

#include "common/backend.h"
#include "common/ops/elementwise.h"

namespace sd::internal {
namespace {

double count_along(const View& x, const Dims& axes) {
  return static_cast<double>(length_of(select(x.shape, axes)));
}

/// Integers go through float64, which holds every int32 exactly.
DataType fractional_compute_type(DataType x, DataType z) {
  return is_floating(x) ? compute_type(promote(x, z)) : DOUBLE;
}

/// Hands `write` the result under the shape of the kept axes, in memory apart from the operands.
template <class Write>
void write_result(const View& x, const View& y, const Dims& axes, View z, const Write& write) {
  conform(z, reduced_shape(x.shape, axes, false), "the result");
  require_writable(z);
  if (z.empty()) return;
  if (!may_overlap(x, z) && !may_overlap(y, z)) return write(z);
  const Array apart = allocate(z.type, z.shape);
  write(apart);
  backend::copy(apart, z);
}

void require_elements(const View& x, const Dims& axes) {
  if (count_along(x, axes) == 0) {
    fail(ND4J_STATUS_BAD_SHAPE, "there is no extreme of no elements: axes ", axes, " are empty");
  }
}

void run(const backend::Reduction& reduction, const View& x, const View& y, const Dims& axes,
         const View& z) {
  write_result(x, y, axes, z, [&](const View& result) {
    if (keeps_largest(reduction.fold) || keeps_smallest(reduction.fold)) require_elements(x, axes);
    backend::reduce(reduction, with_axes_last(x, axes), with_axes_last(y, axes), result);
  });
}

backend::Reduction plan(ReduceOp op, const View& x, const Dims& axes, DataType result) {
  const DataType own = compute_type(x.type);
  const DataType exact = compute_type(promote(x.type, result));
  const DataType fractional = fractional_compute_type(x.type, result);
  switch (op) {
    case ReduceOp::kSum:
      return {Fold::kSum, exact};
    case ReduceOp::kProduct:
      return {Fold::kProduct, exact};
    case ReduceOp::kMax:
      return {Fold::kMax, own};
    case ReduceOp::kMin:
      return {Fold::kMin, own};
    case ReduceOp::kAbsSum:
      return {Fold::kAbsSum, exact};
    case ReduceOp::kAbsMax:
      return {Fold::kAbsMax, own};
    case ReduceOp::kAbsMin:
      return {Fold::kAbsMin, own};
    case ReduceOp::kMean:
      return {Fold::kSum, fractional, count_along(x, axes)};
    case ReduceOp::kNorm1:
      return {Fold::kAbsSum, fractional};
    case ReduceOp::kNorm2:
      return {.fold = Fold::kSquareSum, .compute = fractional, .square_root = true};
    case ReduceOp::kNormMax:
      return {Fold::kAbsMax, fractional};
    case ReduceOp::kSquaredNorm:
      return {Fold::kSquareSum, fractional};
    case ReduceOp::kAll:
      return {Fold::kAll, own};
    case ReduceOp::kCountZero:
      return {Fold::kCountZero, own};
    case ReduceOp::kAny:
    case ReduceOp::kCountNonZero:
      break;
  }
  return {Fold::kCountNonZero, own};
}

void cosine(bool as_distance, DataType compute, const View& x, const View& y, const Dims& axes,
            const View& z) {
  const Array dot = allocate(DOUBLE, z.shape);
  const Array norm = allocate(DOUBLE, z.shape);
  run({Fold::kDot, compute}, x, y, axes, dot);
  for (const View* operand : {&x, &y}) {
    run({.fold = Fold::kSquareSum, .compute = compute, .square_root = true}, *operand, *operand,
        axes, norm);
    apply_binary(ElementOp::kDivide, dot, norm, dot);
  }
  if (as_distance) apply_scalar(ElementOp::kReverseSubtract, dot, 1, dot);
  assign(dot, z);
}

}  // namespace

void reduce(ReduceOp op, const View& x, const Dims& axes, const View& z) {
  run(plan(op, x, axes, z.type), x, x, axes, z);
}

void index_reduce(Fold fold, const View& x, const Dims& axes, const View& z) {
  if (z.type == INT32 && count_along(x, axes) > std::numeric_limits<int>::max()) {
    fail(ND4J_STATUS_BAD_OUTPUT, "the positions along axes ", axes, " need an int64 result");
  }
  write_result(x, x, axes, z, [&](const View& result) {
    require_elements(x, axes);
    backend::index_reduce(fold, with_axes_last(x, axes), result);
  });
}

void measure_spread(Spread spread, const View& x, const Dims& axes, bool bias_corrected,
                    const View& z) {
  // Two passes, since the one-pass formula cancels badly where the mean is large.
  const DataType compute = fractional_compute_type(x.type, z.type);
  const Array mean = allocate(compute, reduced_shape(x.shape, axes, true));
  reduce(ReduceOp::kMean, x, axes, mean);
  const double divisor = std::max(count_along(x, axes) - (bias_corrected ? 1 : 0), 0.0);
  run({Fold::kSquareDifferenceSum, compute, divisor, spread == Spread::kStandardDeviation}, x,
      broadcast_to(mean, x.shape), axes, z);
}

void measure_pairs(PairMeasure measure, const View& x, const View& y, const Dims& axes,
                   double tolerance, const View& z) {
  const DataType compute = fractional_compute_type(promote(x.type, y.type), z.type);
  switch (measure) {
    case PairMeasure::kManhattan:
      return run({Fold::kAbsDifferenceSum, compute}, x, y, axes, z);
    case PairMeasure::kEuclidean:
      return run({.fold = Fold::kSquareDifferenceSum, .compute = compute, .square_root = true}, x,
                 y, axes, z);
    case PairMeasure::kDot:
      return run({Fold::kDot, compute}, x, y, axes, z);
    case PairMeasure::kAllClose:
      return run({.fold = Fold::kAllClose, .compute = compute, .tolerance = tolerance}, x, y, axes,
                 z);
    case PairMeasure::kCosineSimilarity:
    case PairMeasure::kCosineDistance:
      return write_result(x, y, axes, z, [&](const View& result) {
        cosine(measure == PairMeasure::kCosineDistance, compute, x, y, axes, result);
      });
  }
}

}  // namespace sd::internal
