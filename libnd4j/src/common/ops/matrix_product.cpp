#include "common/ops/matrix_product.h"

#include "common/backend.h"
#include "common/ops/elementwise.h"

namespace sd::internal {
namespace {

View transposed(const View& matrices) {
  return with_axes_swapped(matrices, matrices.rank() - 2, matrices.rank() - 1);
}

View with_batch_of(const View& matrices, const View& result) {
  Dims shape = result.shape.first(result.rank() - 2);
  shape.append(matrices.shape.from(matrices.rank() - 2));
  return broadcast_to(matrices, shape);
}

bool suits_blas(const View& matrices, DataType type) {
  return matrices.type == type && blas_layout(matrices);
}

Array for_blas(const View& matrices, DataType type) {
  if (suits_blas(matrices, type)) return {matrices, nullptr};
  return copy_of(matrices, type);
}

/// BLAS has no integers, so each element is a dot product over views that repeat rows and columns.
void integer_product(const View& a, const View& b, const View& c) {
  const int row_axis = c.rank() - 2;
  const View rows = with_new_axis(with_batch_of(a, c), row_axis + 1, c.shape[row_axis + 1]);
  const View columns = with_new_axis(transposed(with_batch_of(b, c)), row_axis, c.shape[row_axis]);
  check_shape({c.length(), a.shape.back()});
  backend::reduce({.fold = Fold::kDot, .compute = compute_type(c.type)}, rows, columns, c);
}

void floating_product(const View& a, const View& b, const View& c, double alpha, double beta) {
  if (std::max({a.shape[a.rank() - 2], a.shape.back(), b.shape.back()}) > kBlasLimit) {
    fail(ND4J_STATUS_BAD_LENGTH, "a matrix side is over BLAS's limit of ", kBlasLimit);
  }
  const DataType type =
      a.type == c.type && b.type == c.type ? backend::gemm_type(c.type) : compute_type(c.type);
  const auto layout = blas_layout(c);
  // Plain matrices skip the copies of views below, which would slow a small product.
  if (c.rank() == 2 && suits_blas(a, type) && suits_blas(b, type) && c.type == type && layout &&
      !layout->transposed)
    return backend::gemm(a, b, c, alpha, beta);
  const Array left = for_blas(a, type);
  const Array right = for_blas(b, type);
  if (c.type != type || !layout) {
    const Array result = beta == 0 ? allocate(type, c.shape) : copy_of(c, type);
    backend::gemm(with_batch_of(left, c), with_batch_of(right, c), result, alpha, beta);
    backend::copy(result, c);
  } else if (layout->transposed) {
    backend::gemm(transposed(with_batch_of(right, c)), transposed(with_batch_of(left, c)),
                  transposed(c), alpha, beta);
  } else {
    backend::gemm(with_batch_of(left, c), with_batch_of(right, c), c, alpha, beta);
  }
}

}  // namespace

Dims matrix_product_shape(const Dims& a, const Dims& b) {
  if (a.empty() || b.empty()) fail(ND4J_STATUS_BAD_RANK, "an operand has rank 0");
  const int a_batch = std::max(a.size() - 2, 0);
  const int b_batch = std::max(b.size() - 2, 0);
  if (a.back() != b[b_batch]) {
    fail(ND4J_STATUS_BAD_SHAPE, "the inner extents differ: ", a.back(), " and ", b[b_batch]);
  }
  Dims shape = broadcast_shapes(a.first(a_batch), b.first(b_batch));
  if (a.size() > 1) shape.push_back(a[a_batch]);
  if (b.size() > 1) shape.push_back(b.back());
  return shape;
}

void matrix_product(View a, View b, View c, double alpha, double beta) {
  if (!is_floating(c.type) && (alpha != 1 || beta != 0)) {
    fail(ND4J_STATUS_BAD_ARGUMENTS, "alpha and beta need floating-point operands");
  }
  if (c.empty()) return;
  if (b.rank() == 1) {
    b = with_new_axis(b, 1);
    c = with_new_axis(c, c.rank());
  }
  if (a.rank() == 1) {
    a = with_new_axis(a, 0);
    c = with_new_axis(c, c.rank() - 1);
  }
  if (a.empty()) return beta == 0 ? fill(c, 0) : apply_scalar(ElementOp::kMultiply, c, beta, c);
  if (!is_floating(c.type)) return integer_product(a, b, c);
  floating_product(a, b, c, alpha, beta);
}

}  // namespace sd::internal
