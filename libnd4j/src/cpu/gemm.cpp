#include <cblas.h>

#include <type_traits>

#include "common/array/loop_nest.h"
#include "common/backend.h"
#include "common/ops/matrix_product.h"
#include "cpu/blas_threads.h"
#include "cpu/parallel.h"
#include "cpu/small_gemm.h"

namespace sd::internal::backend {
namespace {

/// Calls the routine for T.
template <class T>
auto blas(auto for_floats, auto for_doubles, auto... arguments) {
  if constexpr (std::is_same_v<T, float>) {
    return for_floats(arguments...);
  } else {
    return for_doubles(arguments...);
  }
}

/// A matrix as BLAS takes it.
template <class T>
struct Matrix {
  T* data;
  bool transposed;
  int pitch;

  static Matrix first_of(const View& matrices) {
    const BlasLayout layout = *blas_layout(matrices);
    return {reinterpret_cast<T*>(matrices.data), layout.transposed, layout.leading_dimension};
  }

  int down() const { return transposed ? 1 : pitch; }
  int across() const { return transposed ? pitch : 1; }
  CBLAS_TRANSPOSE operation() const { return transposed ? CblasTrans : CblasNoTrans; }
  Matrix turned() const { return {data, !transposed, pitch}; }

  /// From a row and a column on, in the matrix that lies `bytes` further.
  Matrix part(Index bytes, Index row, Index column) const {
    return {data + bytes / Index{sizeof(T)} + row * down() + column * across(), transposed, pitch};
  }
};

/// One call of BLAS. Its gemm packs both operands first, which for a vector takes several times
/// as long as the product.
template <class T>
struct Block {
  Matrix<T> a;
  Matrix<T> b;
  Matrix<T> c;
  int rows;
  int columns;
  int inner;
  T alpha;
  T beta;

  void multiply() const {
    // With an alpha of 0 the operands must not count, even where they hold NaN.
    if (rows == 1 && columns == 1 && alpha != 0) return multiply_vectors();
    if (columns == 1) return multiply_column(rows, a, b, c);
    if (rows == 1) return multiply_column(columns, b.turned(), a.turned(), c.turned());
    blas<T>(cblas_sgemm, cblas_dgemm, CblasRowMajor, a.operation(), b.operation(), rows, columns,
            inner, alpha, a.data, a.pitch, b.data, b.pitch, beta, c.data, c.pitch);
  }

  void multiply_vectors() const {
    const T dot = blas<T>(cblas_sdot, cblas_ddot, inner, a.data, a.across(), b.data, b.down());
    *c.data = beta == 0 ? alpha * dot : alpha * dot + beta * *c.data;
  }

  void multiply_column(int length, Matrix<T> matrix, Matrix<T> column, Matrix<T> result) const {
    blas<T>(cblas_sgemv, cblas_dgemv, CblasRowMajor, matrix.operation(),
            matrix.transposed ? inner : length, matrix.transposed ? length : inner, alpha,
            matrix.data, matrix.pitch, column.data, column.down(), beta, result.data,
            result.down());
  }
};

/// How many blocks each result is cut into, down and across.
struct Grid {
  Index down = 1;
  Index across = 1;
};

/// Each block repacks its rows of `a` and its columns of `b`, so the squarest blocks cost least.
Grid grid_for(Index blocks, Index rows, Index columns) {
  Grid best{1, blocks};
  for (Index down = 2; down <= blocks; ++down) {
    if (blocks % down == 0 &&
        down * columns + blocks / down * rows <= best.down * columns + best.across * rows) {
      best = {down, blocks / down};
    }
  }
  return best;
}

template <class T>
void multiply(const View& a, const View& b, const View& c, T alpha, T beta) {
  const int row_axis = c.rank() - 2;
  const Index rows = c.shape[row_axis];
  const Index columns = c.shape.back();
  const Index inner = a.shape.back();
  const auto first_a = Matrix<T>::first_of(a);
  const auto first_b = Matrix<T>::first_of(b);
  const auto first_c = Matrix<T>::first_of(c);
  const auto multiply_block = [&](const Offsets& matrix, Index top, Index left, Index height,
                                  Index width) {
    Block<T>{first_a.part(matrix[1], top, 0),
             first_b.part(matrix[2], 0, left),
             first_c.part(matrix[0], top, left),
             static_cast<int>(height),
             static_cast<int>(width),
             static_cast<int>(inner),
             alpha,
             beta}
        .multiply();
  };
  // In the time of one float32 addition in an elementwise loop. A vector waits for memory.
  const double multiply_adds_per_unit = rows == 1 || columns == 1 ? 2 : 8;
  const double multiply_adds = static_cast<double>(c.length()) * static_cast<double>(inner);
  const Index work = std::min(convert<Index>(multiply_adds / multiply_adds_per_unit),
                              cpu::max_blas_callers() * cpu::kWorkPerThread);
  const int threads = cpu::threads_for(c.length(), work);
  const cpu::BlasTurn turn(threads);
  if (threads == 1 && row_axis == 0) {
    const cpu::BlasCaller caller;
    return multiply_block({}, 0, 0, rows, columns);
  }

  const LoopNest batch({&c, &a, &b}, 0, row_axis, LoopNest::Order::kLogical);
  const Index blocks =
      batch.length() % threads == 0 || batch.length() >= Index{4} * threads ? 1 : threads;
  const Grid grid = grid_for(blocks, rows, columns);
  // The work is given anew, in case the limit has risen since the turn was taken.
  const Index work_of_turn = threads * cpu::kWorkPerThread;
  cpu::parallel_for(batch.length() * blocks, work_of_turn, [&](Index first, Index last) {
    const cpu::BlasCaller caller;
    for (Index task = first; task < last; ++task) {
      const Index block_row = task % blocks / grid.across;
      const Index block_column = task % grid.across;
      const Index top = rows * block_row / grid.down;
      const Index left = columns * block_column / grid.across;
      const Index height = rows * (block_row + 1) / grid.down - top;
      const Index width = columns * (block_column + 1) / grid.across - left;
      if (height != 0 && width != 0)
        multiply_block(batch.offsets(task / blocks), top, left, height, width);
    }
  });
}

}  // namespace

DataType gemm_type(DataType type) { return compute_type(type); }

void gemm(const View& a, const View& b, const View& c, double alpha, double beta) {
  if (alpha == 1 && beta == 0 && cpu::is_small_product(a, c)) return cpu::small_gemm(a, b, c);
  if (c.type == DOUBLE) return multiply(a, b, c, alpha, beta);
  multiply(a, b, c, static_cast<float>(alpha), static_cast<float>(beta));
}

}  // namespace sd::internal::backend
