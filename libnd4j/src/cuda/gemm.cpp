#include <mutex>
#include <vector>

#include "common/backend.h"
#include "common/ops/matrix_product.h"
#include "cuda/blas_status.h"
#include "cuda/launch_context.h"
#include "cuda/loops.h"
#include "cuda/operands.h"

namespace sd::internal::backend {
namespace {

using namespace cuda;

cudaDataType blas_type(DataType type) {
  if (type == HALF) return CUDA_R_16F;
  if (type == BFLOAT16) return CUDA_R_16BF;
  return type == DOUBLE ? CUDA_R_64F : CUDA_R_32F;
}

/// Some versions of cuBLAS fail past 65,535. This round number keeps the next call aligned.
constexpr Index kMostPerCall = Index{63} * 1024;

constexpr int kC = 0;
constexpr int kA = 1;
constexpr int kB = 2;

bool runs_forwards(const LoopNest::Loop& loop) {
  return std::ranges::all_of(loop.steps, [](Index step) { return step >= 0; });
}

Offsets offsets_at(const Loops& loops, Index position) {
  Offsets offsets{};
  for (const LoopNest::Loop& loop : loops) {
    offsets = advanced(offsets, loop.steps, position % loop.extent);
    position /= loop.extent;
  }
  return offsets;
}

/// cuBLAS is column-major, so it reads each matrix as its transpose, and is asked for c' = b' a'.
class Products {
 public:
  /// `alpha` and `beta` point to the compute type.
  Products(const View& a, const View& b, const View& c, const void* alpha, const void* beta)
      : data_{c.data, a.data, b.data},
        layouts_{*blas_layout(c), *blas_layout(a), *blas_layout(b)},
        rows_(static_cast<int>(c.shape[c.rank() - 2])),
        columns_(static_cast<int>(c.shape.back())),
        inner_(static_cast<int>(a.shape.back())),
        size_(size_of(c.type)),
        type_(blas_type(c.type)),
        compute_(c.type == DOUBLE ? CUBLAS_COMPUTE_64F : CUBLAS_COMPUTE_32F),
        alpha_(alpha),
        beta_(beta),
        batch_(loops_of({&c, &a, &b}, 0, c.rank() - 2, LoopNest::Order::kLogical)) {}

  void run() const {
    const bool is_one_stride = batch_.size() == 1 && runs_forwards(batch_[0]);
    if (!is_one_stride && suits_lists()) return run_listed();
    run_strided();
  }

 private:
  /// cuBLAS cannot see the addresses in a list, and takes them to be aligned.
  bool suits_lists() const {
    return std::ranges::all_of(std::array{kC, kA, kB}, [&](int slot) {
      return is_aligned(data_[slot], kPackBytes) && steps_align(batch_, slot, kPackBytes);
    });
  }

  void run_listed() const {
    const Index total = length_of(batch_);
    for (Index first = 0; first < total; first += kMostPerCall) {
      const Index count = std::min(kMostPerCall, total - first);
      std::vector<void*> addresses(3 * count);
      for (Index i = 0; i < count; ++i) {
        const Offsets at = offsets_at(batch_, first + i);
        for (const int slot : {kC, kA, kB}) addresses[slot * count + i] = data_[slot] + at[slot];
      }
      const Input lists(dense_view(static_cast<void*>(addresses.data()), INT64, {3 * count}));
      const auto list = [&](int slot) {
        return reinterpret_cast<void**>(lists.data) + slot * count;
      };
      call_blas([&](cublasHandle_t handle) {
        return cublasGemmBatchedEx(handle, operation(kB), operation(kA), columns_, rows_, inner_,
                                   alpha_, list(kB), type_, pitch(kB), list(kA), type_, pitch(kA),
                                   beta_, list(kC), type_, pitch(kC), static_cast<int>(count),
                                   compute_, CUBLAS_GEMM_DEFAULT);
      });
    }
  }

  /// Each call takes the longest loop that it can.
  void run_strided() const {
    Loops others = batch_;
    LoopNest::Loop longest{1, {}};
    for (LoopNest::Loop& loop : others) {
      if (runs_forwards(loop) && loop.extent > longest.extent) std::swap(loop, longest);
    }
    for (Index position = 0; position < length_of(others); ++position) {
      for (Index first = 0; first < longest.extent; first += kMostPerCall) {
        run_strided(advanced(offsets_at(others, position), longest.steps, first), longest.steps,
                    static_cast<int>(std::min(kMostPerCall, longest.extent - first)));
      }
    }
  }

  void run_strided(const Offsets& at, const Offsets& steps, int count) const {
    const auto start = [&](int slot) { return data_[slot] + at[slot]; };
    call_blas([&](cublasHandle_t handle) {
      if (count == 1) {
        return cublasGemmEx(handle, operation(kB), operation(kA), columns_, rows_, inner_, alpha_,
                            start(kB), type_, pitch(kB), start(kA), type_, pitch(kA), beta_,
                            start(kC), type_, pitch(kC), compute_, CUBLAS_GEMM_DEFAULT);
      }
      return cublasGemmStridedBatchedEx(
          handle, operation(kB), operation(kA), columns_, rows_, inner_, alpha_, start(kB), type_,
          pitch(kB), steps[kB] / size_, start(kA), type_, pitch(kA), steps[kA] / size_, beta_,
          start(kC), type_, pitch(kC), steps[kC] / size_, count, compute_, CUBLAS_GEMM_DEFAULT);
    });
  }

  static void call_blas(const auto& call) {
    LaunchContext& context = LaunchContext::current();
    // cuBLAS launches through the driver, which does not give a new thread its context.
    check(cudaSetDevice(context.device()), "select the device");
    cublasHandle_t handle = context.blas();
    const std::scoped_lock turn(context.blas_turn());
    check(call(handle), "multiply matrices");
  }

  cublasOperation_t operation(int slot) const {
    return layouts_[slot].transposed ? CUBLAS_OP_T : CUBLAS_OP_N;
  }
  int pitch(int slot) const { return layouts_[slot].leading_dimension; }

  std::array<std::byte*, 3> data_;
  std::array<BlasLayout, 3> layouts_;
  int rows_;
  int columns_;
  int inner_;
  Index size_;
  cudaDataType type_;
  cublasComputeType_t compute_;
  const void* alpha_;
  const void* beta_;
  Loops batch_;
};

template <class Scale>
void multiply(const View& a, const View& b, const View& c, Scale alpha, Scale beta) {
  Products(a, b, c, &alpha, &beta).run();
}

}  // namespace

Convolution direct_convolution(DataType, Index, Index) { return nullptr; }

DepthwiseConvolution direct_depthwise_convolution(DataType) { return nullptr; }

DataType gemm_type(DataType type) {
  constexpr int kFirstWithBFloat16 = 8;
  const bool is_missing =
      type == BFLOAT16 &&
      attribute_of(current_device(), cudaDevAttrComputeCapabilityMajor) < kFirstWithBFloat16;
  return is_missing ? FLOAT32 : type;
}

void gemm(const View& a, const View& b, const View& c, double alpha, double beta) {
  const Input left(a, Input::Needs::kAddress);
  const Input right(b, Input::Needs::kAddress);
  const Output result(
      c, beta == 0 ? Output::Writes::kEveryElement : Output::Writes::kOverEarlierValues);
  if (c.type == DOUBLE) {
    multiply(left, right, result, alpha, beta);
  } else {
    multiply(left, right, result, static_cast<float>(alpha), static_cast<float>(beta));
  }
  result.commit();
}

}  // namespace sd::internal::backend
