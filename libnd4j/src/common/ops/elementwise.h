#pragma once

#include "common/array/array.h"
#include "common/math/element_ops.h"

namespace sd::internal {

inline constexpr double kDefaultTolerance = 1e-5;

// In all of these, operands broadcast to the result's shape and may overlap the result in any way.

void assign(const View& from, const View& to);
void fill(const View& to, double value);

/// `operand`, or a copy if writing `result` element by element could change what is yet to be read.
Array safe_from(const View& operand, const View& result);

/// Hands `write` the result under another shape of the same length, through a copy if need be.
template <class Write>
void write_as_shape(const View& result, const Dims& shape, const Write& write) {
  if (const auto same_memory = reshaped(result, shape)) return write(*same_memory);
  const Array dense = allocate(result.type, result.shape);
  write(*reshaped(dense, shape));
  assign(dense, result);
}

void apply_unary(ElementOp op, const View& x, const View& z);
void apply_binary(ElementOp op, const View& x, const View& y, const View& z,
                  double tolerance = kDefaultTolerance);

/// As `apply_binary`, but the precision of `scalars` does not widen arithmetic on a floating `x`.
void apply_scalar(ElementOp op, const View& x, const View& scalars, const View& z,
                  double tolerance = kDefaultTolerance);
void apply_scalar(ElementOp op, const View& x, double scalar, const View& z);

}  // namespace sd::internal
