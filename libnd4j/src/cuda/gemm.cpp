#include <limits>

#include "common/backend.h"
#include "common/ops/matrix_product.h"
#include "cuda/blas_status.h"
#include "cuda/launch_context.h"
#include "cuda/operands.h"

namespace sd::internal::backend {
namespace {

using namespace cuda;

cudaDataType blas_type(DataType type) {
  if (type == HALF) return CUDA_R_16F;
  if (type == BFLOAT16) return CUDA_R_16BF;
  return type == DOUBLE ? CUDA_R_64F : CUDA_R_32F;
}

cublasOperation_t operation(const BlasLayout& layout) {
  return layout.transposed ? CUBLAS_OP_T : CUBLAS_OP_N;
}

/// How many of the innermost batch loop's products one strided call can take.
Index batch_size(const LoopNest::Loop& loop) {
  const bool runs_forwards = std::ranges::all_of(loop.steps, [](Index step) { return step >= 0; });
  return runs_forwards && loop.extent <= std::numeric_limits<int>::max() ? loop.extent : 1;
}

/// cuBLAS is column-major, so it reads each matrix as its transpose, and is asked for c' = b' a'.
template <class Scale>
void multiply(const View& a, const View& b, const View& c, Scale alpha, Scale beta) {
  const auto rows = static_cast<int>(c.shape[c.rank() - 2]);
  const auto columns = static_cast<int>(c.shape.back());
  const auto inner = static_cast<int>(a.shape.back());
  const BlasLayout a_layout = *blas_layout(a);
  const BlasLayout b_layout = *blas_layout(b);
  const int c_pitch = blas_layout(c)->leading_dimension;
  const cudaDataType type = blas_type(c.type);
  const cublasComputeType_t compute = c.type == DOUBLE ? CUBLAS_COMPUTE_64F : CUBLAS_COMPUTE_32F;
  const LoopNest batch({&c, &a, &b}, 0, c.rank() - 2, LoopNest::Order::kLogical);
  const Index count = batch_size(batch[0]);
  const auto stride = [&](int operand) { return batch[0].steps[operand] / size_of(c.type); };

  LaunchContext& context = LaunchContext::current();
  cublasHandle_t handle = context.blas();
  const std::scoped_lock turn(context.blas_turn());
  for (Index first = 0; first < batch.length(); first += count) {
    const Offsets at = batch.offsets(first);
    check(count == 1
              ? cublasGemmEx(handle, operation(b_layout), operation(a_layout), columns, rows, inner,
                             &alpha, b.data + at[2], type, b_layout.leading_dimension,
                             a.data + at[1], type, a_layout.leading_dimension, &beta,
                             c.data + at[0], type, c_pitch, compute, CUBLAS_GEMM_DEFAULT)
              : cublasGemmStridedBatchedEx(
                    handle, operation(b_layout), operation(a_layout), columns, rows, inner, &alpha,
                    b.data + at[2], type, b_layout.leading_dimension, stride(2), a.data + at[1],
                    type, a_layout.leading_dimension, stride(1), &beta, c.data + at[0], type,
                    c_pitch, stride(0), static_cast<int>(count), compute, CUBLAS_GEMM_DEFAULT),
          "multiply matrices");
  }
}

}  // namespace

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
