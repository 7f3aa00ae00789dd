#include <cblas.h>

#include <condition_variable>
#include <mutex>

#include "common/array/loop_nest.h"
#include "common/backend.h"
#include "common/ops/matrix_product.h"
#include "cpu/parallel.h"

namespace sd::internal::backend {
namespace {

/// OpenBLAS has a fixed table of work buffers, and ends the process if its callers use them up.
constexpr int kMaxBlasCallers = 64;

/// Holds OpenBLAS to the calling thread while any product runs, since products are split over the
/// OpenMP threads instead. Two pools would each spin on the cores that the other needs next.
class SerialBlas {
 public:
  /// Waits until `callers` more threads may call OpenBLAS.
  explicit SerialBlas(int callers) : callers_(callers) {
    std::unique_lock lock(mutex_);
    room_.wait(lock, [&] { return active_ + callers <= kMaxBlasCallers; });
    if (active_ == 0) {
      previous_threads_ = openblas_get_num_threads();
      if (previous_threads_ != 1) openblas_set_num_threads(1);
    }
    active_ += callers;
  }
  SerialBlas(const SerialBlas&) = delete;
  SerialBlas& operator=(const SerialBlas&) = delete;
  ~SerialBlas() {
    const std::scoped_lock lock(mutex_);
    active_ -= callers_;
    if (active_ == 0 && previous_threads_ != 1) openblas_set_num_threads(previous_threads_);
    room_.notify_all();
  }

 private:
  static inline std::mutex mutex_;
  // Never destroyed: that would block the exit while another thread waits here.
  static inline std::condition_variable& room_ = *new std::condition_variable;
  static inline int active_ = 0;
  static inline int previous_threads_ = 1;

  int callers_;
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

template <class T, class Gemm>
void multiply(Gemm blas_gemm, const View& a, const View& b, const View& c, T alpha, T beta) {
  // About as long as one float32 addition takes in an elementwise loop.
  constexpr double kMultiplyAddsPerUnit = 8;
  const int row_axis = c.rank() - 2;
  const Index rows = c.shape[row_axis];
  const Index columns = c.shape.back();
  const Index inner = a.shape.back();
  const BlasLayout a_layout = *blas_layout(a);
  const BlasLayout b_layout = *blas_layout(b);
  const BlasLayout c_layout = *blas_layout(c);
  const auto multiply_block = [&](const Offsets& matrix, Index top, Index left, Index height,
                                  Index width) {
    blas_gemm(CblasRowMajor, a_layout.transposed ? CblasTrans : CblasNoTrans,
              b_layout.transposed ? CblasTrans : CblasNoTrans, static_cast<int>(height),
              static_cast<int>(width), static_cast<int>(inner), alpha,
              reinterpret_cast<const T*>(a.data + matrix[1]) + top * a.strides[row_axis],
              a_layout.leading_dimension,
              reinterpret_cast<const T*>(b.data + matrix[2]) + left * b.strides.back(),
              b_layout.leading_dimension, beta,
              reinterpret_cast<T*>(c.data + matrix[0]) + top * c.strides[row_axis] + left,
              c_layout.leading_dimension);
  };
  const double multiply_adds = static_cast<double>(c.length()) * static_cast<double>(inner);
  const Index work = std::min(convert<Index>(multiply_adds / kMultiplyAddsPerUnit),
                              kMaxBlasCallers * cpu::kWorkPerThread);
  const int threads = cpu::threads_for(c.length(), work);
  const SerialBlas serial(threads);
  if (threads == 1 && row_axis == 0) return multiply_block({}, 0, 0, rows, columns);

  const LoopNest batch({&c, &a, &b}, 0, row_axis, LoopNest::Order::kLogical);
  const Index blocks =
      batch.length() % threads == 0 || batch.length() >= Index{4} * threads ? 1 : threads;
  const Grid grid = grid_for(blocks, rows, columns);
  cpu::parallel_for(batch.length() * blocks, work, [&](Index first, Index last) {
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
  if (c.type == DOUBLE) return multiply(cblas_dgemm, a, b, c, alpha, beta);
  multiply(cblas_sgemm, a, b, c, static_cast<float>(alpha), static_cast<float>(beta));
}

}  // namespace sd::internal::backend
