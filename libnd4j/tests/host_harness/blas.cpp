// The part of cuBLAS that the library calls, as plain column-major loops.
#pragma GCC visibility push(default)
#include <cublas_v2.h>
#pragma GCC visibility pop

#include "common/array/data_type.h"
#include "host_harness/device.h"

using namespace sd::harness;
using sd::internal::convert;
using sd::internal::Index;

struct cublasContext {
  cudaStream_t stream = nullptr;
};

namespace {

cublasStatus_t as_blas(cudaError_t status) {
  if (status == cudaErrorInvalidValue) return CUBLAS_STATUS_INVALID_VALUE;
  if (status == cudaErrorNotSupported) return CUBLAS_STATUS_NOT_SUPPORTED;
  return status == cudaSuccess ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_INTERNAL_ERROR;
}

template <class Body>
cublasStatus_t succeed(const char* function, const Body& body) {
  return as_blas(on_host(function, [&] {
    body();
    return cudaSuccess;
  }));
}

struct Matrices {
  const void* data;
  cublasOperation_t operation;
  Index pitch;
  Index stride;

  bool holds(int rows, int columns) const {
    return device_holding(data) == current_device() && stride >= 0 &&
           pitch >= (operation == CUBLAS_OP_N ? rows : columns);
  }

  template <class T>
  T& at(Index matrix, Index row, Index column) const {
    const Index offset = operation == CUBLAS_OP_N ? row + column * pitch : column + row * pitch;
    return static_cast<T*>(const_cast<void*>(data))[matrix * stride + offset];
  }
};

struct Product {
  Matrices a, b, c;
  int m, n, k, count;
  const void* alpha;
  const void* beta;

  template <class T, class Scale>
  void run() const {
    const double scale = *static_cast<const Scale*>(alpha);
    const double kept = *static_cast<const Scale*>(beta);
    for (Index element = 0; element < Index{count} * m * n; ++element) {
      const Index matrix = element / m / n;
      const Index row = element % m;
      const Index column = element / m % n;
      double sum = 0;
      for (int i = 0; i < k; ++i)
        sum +=
            convert<double>(a.at<T>(matrix, row, i)) * convert<double>(b.at<T>(matrix, i, column));
      T& result = c.at<T>(matrix, row, column);
      result = convert<T>(scale * sum + (kept == 0 ? 0 : kept * convert<double>(result)));
    }
  }

  cudaError_t run(cudaDataType type, cublasComputeType_t compute) const {
    if (!a.holds(m, k) || !b.holds(k, n) || !c.holds(m, n)) return cudaErrorInvalidValue;
    if (compute != (type == CUDA_R_64F ? CUBLAS_COMPUTE_64F : CUBLAS_COMPUTE_32F) ||
        (type == CUDA_R_16BF && current_device() != 0)) {
      return cudaErrorNotSupported;
    }
    for (int matrix = 0; matrix < count; ++matrix) sd::harness::count("matrix product");
    if (type == CUDA_R_64F) run<double, double>();
    if (type == CUDA_R_32F) run<float, float>();
    if (type == CUDA_R_16F) run<sd::internal::Float16, float>();
    if (type == CUDA_R_16BF) run<sd::internal::BFloat16, float>();
    return cudaSuccess;
  }
};

void require_valid(cublasHandle_t handle, cudaDataType a, cudaDataType b, cudaDataType c,
                   int count) {
  require(bound_device() != kNoContext, "cuBLAS was called on a thread that has no context");
  require_stream(handle->stream);
  require(a == c && b == c, "a product mixes types");
  require(count <= 0xFFFF, "a batch is longer than some versions of cuBLAS take");
}

}  // namespace

const char* cublasGetStatusName(cublasStatus_t) { return "a cuBLAS status"; }

const char* cublasGetStatusString(cublasStatus_t) { return "the harness failed the call"; }

cublasStatus_t cublasCreate(cublasHandle_t* handle) {
  return succeed(__func__, [&] { *handle = new cublasContext; });
}

cublasStatus_t cublasDestroy(cublasHandle_t handle) {
  return succeed(__func__, [&] { delete handle; });
}

cublasStatus_t cublasSetStream(cublasHandle_t handle, cudaStream_t stream) {
  return succeed(__func__, [&] { handle->stream = stream; });
}

cublasStatus_t cublasSetMathMode(cublasHandle_t, cublasMath_t) {
  return succeed(__func__, [] {});
}

cublasStatus_t cublasGemmStridedBatchedEx(cublasHandle_t handle, cublasOperation_t transa,
                                          cublasOperation_t transb, int m, int n, int k,
                                          const void* alpha, const void* a, cudaDataType a_type,
                                          int lda, long long a_stride, const void* b,
                                          cudaDataType b_type, int ldb, long long b_stride,
                                          const void* beta, void* c, cudaDataType c_type, int ldc,
                                          long long c_stride, int count,
                                          cublasComputeType_t compute, cublasGemmAlgo_t) {
  require_valid(handle, a_type, b_type, c_type, count);
  const Product product{{a, transa, lda, a_stride},
                        {b, transb, ldb, b_stride},
                        {c, CUBLAS_OP_N, ldc, c_stride},
                        m,
                        n,
                        k,
                        count,
                        alpha,
                        beta};
  return as_blas(on_device(__func__, [&] { return product.run(c_type, compute); }));
}

cublasStatus_t cublasGemmBatchedEx(cublasHandle_t handle, cublasOperation_t transa,
                                   cublasOperation_t transb, int m, int n, int k, const void* alpha,
                                   const void* const a[], cudaDataType a_type, int lda,
                                   const void* const b[], cudaDataType b_type, int ldb,
                                   const void* beta, void* const c[], cudaDataType c_type, int ldc,
                                   int count, cublasComputeType_t compute, cublasGemmAlgo_t) {
  require_valid(handle, a_type, b_type, c_type, count);
  return as_blas(on_device(__func__, [&] {
    for (const void* const* list : std::initializer_list<const void* const*>{a, b, c}) {
      require(device_holding(static_cast<const void*>(list)) == current_device(),
              "a list is not on the device");
      for (int i = 0; i < count; ++i)
        require(reinterpret_cast<std::uintptr_t>(list[i]) % 16 == 0, "a matrix is misaligned");
    }
    cudaError_t status = cudaSuccess;
    for (int i = 0; i < count && status == cudaSuccess; ++i) {
      const Matrices result{c[i], CUBLAS_OP_N, ldc, 0};
      status =
          Product{{a[i], transa, lda, 0}, {b[i], transb, ldb, 0}, result, m, n, k, 1, alpha, beta}
              .run(c_type, compute);
    }
    return status;
  }));
}

cublasStatus_t cublasGemmEx(cublasHandle_t handle, cublasOperation_t transa,
                            cublasOperation_t transb, int m, int n, int k, const void* alpha,
                            const void* a, cudaDataType a_type, int lda, const void* b,
                            cudaDataType b_type, int ldb, const void* beta, void* c,
                            cudaDataType c_type, int ldc, cublasComputeType_t compute,
                            cublasGemmAlgo_t algorithm) {
  return cublasGemmStridedBatchedEx(handle, transa, transb, m, n, k, alpha, a, a_type, lda, 0, b,
                                    b_type, ldb, 0, beta, c, c_type, ldc, 0, 1, compute, algorithm);
}
