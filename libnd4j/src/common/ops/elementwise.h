#pragma once

#include "common/array/array.h"
#include "common/math/element_ops.h"

namespace sd::internal {

inline constexpr double kDefaultTolerance = 1e-5;

// In all of these, operands broadcast to the result's shape and may overlap the result in any way.

void assign(const View& from, const View& to);
void fill(const View& to, double value);

void apply_unary(ElementOp op, const View& x, const View& z);
void apply_binary(ElementOp op, const View& x, const View& y, const View& z,
                  double tolerance = kDefaultTolerance);

/// As `apply_binary`, but the precision of `scalars` does not widen arithmetic on a floating `x`.
void apply_scalar(ElementOp op, const View& x, const View& scalars, const View& z,
                  double tolerance = kDefaultTolerance);
void apply_scalar(ElementOp op, const View& x, double scalar, const View& z);

}  // namespace sd::internal
