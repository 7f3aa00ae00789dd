#include "common/ops/matrix_product.h"

#include <utility>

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

/// The matrices along batch axis `axis` as one, if their rows follow each other evenly.
std::optional<View> stacked(View matrices, int axis) {
  const int row_axis = matrices.rank() - 2;
  Index& rows = matrices.shape[row_axis];
  Index& pitch = matrices.strides[row_axis];
  if (rows == 1) pitch = matrices.strides[axis];
  if (matrices.strides[axis] != rows * pitch) return std::nullopt;
  rows *= std::exchange(matrices.shape[axis], 1);
  if (rows > kBlasLimit || !blas_layout(matrices)) return std::nullopt;
  return matrices;
}

/// Three views of one rank, each with a `blas_layout`.
struct Product {
  View a;
  View b;
  View c;

  /// The same work, as c' = b' a'.
  Product turned() const { return {transposed(b), transposed(a), transposed(c)}; }

  /// Makes one taller product of those that share `b`, which BLAS then reads only once.
  void stack_rows() {
    for (int axis = c.rank() - 3; axis >= 0; --axis) {
      if (c.shape[axis] == 1 || b.strides[axis] != 0) continue;
      const auto tall_a = stacked(a, axis);
      const auto tall_c = stacked(c, axis);
      if (!tall_a || !tall_c) continue;
      a = *tall_a;
      c = *tall_c;
      b.shape[axis] = 1;
    }
  }
};

void batched_gemm(const View& a, const View& b, const View& c, double alpha, double beta) {
  Product product{with_batch_of(a, c), with_batch_of(b, c), c};
  product.stack_rows();
  product = product.turned();
  product.stack_rows();
  if (!blas_layout(transposed(product.c))->transposed) product = product.turned();
  backend::gemm(product.a, product.b, product.c, alpha, beta);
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
  if (c.type == type && layout) return batched_gemm(left, right, c, alpha, beta);
  const Array result = beta == 0 ? allocate(type, c.shape) : copy_of(c, type);
  batched_gemm(left, right, result, alpha, beta);
  backend::copy(result, c);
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
