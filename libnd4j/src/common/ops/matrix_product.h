#pragma once

#include <limits>
#include <optional>

#include "common/array/array.h"

namespace sd::internal {

inline constexpr Index kBlasLimit = std::numeric_limits<int>::max();

/// OpenBLAS's AVX-512 kernels for small matrices multiply a pitch by up to 15, in 32 bits.
inline constexpr Index kSmallMatrixPitchLimit = Index{1} << 27;

/// How a row-major BLAS reads the matrix in a view's last two axes.
struct BlasLayout {
  bool transposed;
  int leading_dimension;
};

/// Nothing if BLAS cannot express the strides.
inline std::optional<BlasLayout> blas_layout(const View& matrices) {
  for (const bool is_transposed : {false, true}) {
    const int inner = matrices.rank() - (is_transposed ? 2 : 1);
    const int outer = matrices.rank() - (is_transposed ? 1 : 2);
    const Index width = matrices.shape[inner];
    const Index pitch = matrices.shape[outer] == 1 ? width : matrices.strides[outer];
    const Index limit = width <= kSmallMatrixPitchLimit ? kSmallMatrixPitchLimit : kBlasLimit;
    if ((width == 1 || matrices.strides[inner] == 1) && pitch >= width && pitch <= limit) {
      return BlasLayout{is_transposed, static_cast<int>(pitch)};
    }
  }
  return std::nullopt;
}

/// The shape of a * b by the rules of NumPy's matmul: leading axes broadcast, and a vector counts
/// as a row on the left and a column on the right.
Dims matrix_product_shape(const Dims& a, const Dims& b);

/// c = alpha * a * b + beta * c, where `c` has that shape and overlaps neither operand.
void matrix_product(View a, View b, View c, double alpha = 1, double beta = 0);

}  // namespace sd::internal
