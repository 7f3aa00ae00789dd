#pragma once

#include <optional>

#include "common/array/array.h"

namespace sd::internal {

/// How a row-major BLAS reads the matrix in a view's last two axes.
struct BlasLayout {
  bool transposed;
  int leading_dimension;
};

/// Nothing if BLAS cannot express the strides.
std::optional<BlasLayout> blas_layout(const View& matrices);

/// The shape of a * b by the rules of NumPy's matmul: leading axes broadcast, and a vector counts
/// as a row on the left and a column on the right.
Dims matrix_product_shape(const Dims& a, const Dims& b);

/// c = alpha * a * b + beta * c, where `c` has that shape and overlaps neither operand.
void matrix_product(View a, View b, View c, double alpha = 1, double beta = 0);

}  // namespace sd::internal
