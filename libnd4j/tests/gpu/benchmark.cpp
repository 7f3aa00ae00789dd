// Times the CUDA back end beside the device's own copy, and beside cuBLAS. It is not a test.
#include <cublas_v2.h>
#include <cuda_runtime_api.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "NativeOps.h"
#include "array/DataType.h"
#include "no_gpu.h"
#include "ops/declarable/OpRegistrator.h"

namespace {

using Longs = std::vector<Nd4jLong>;
using Work = std::function<void()>;
using enum sd::DataType;

void require(bool succeeded, const char* call) {
  if (lastErrorCode() != ND4J_STATUS_OK) throw std::runtime_error(lastErrorMessage());
  if (!succeeded) throw std::runtime_error(std::string(call) + " failed");
}

/// Dense, or with the strides given.
class Array {
 public:
  Array(Longs shape, sd::DataType type, Longs strides = {})
      : shape_(shapeBuffer(static_cast<int>(shape.size()), shape.data(),
                           strides.empty() ? nullptr : strides.data(), type, 'c', 0, false)) {
    for (const Nd4jLong extent : shape) length_ *= extent;
    buffer = allocateDataBuffer(length_, type, false);
    info = static_cast<Nd4jLong*>(getConstantShapeBufferPrimary(shape_));
    if (type == INT32 || type == INT64) return;
    // Zeros would flatter the tensor cores.
    constexpr int kGaussian = 6;
    std::array mean_and_deviation{0.0, 1.0};
    OpaqueConstantDataBuffer* parameters = constantBufferDouble(type, mean_and_deviation.data(), 2);
    OpaqueRandomGenerator* generator = createRandomGenerator(1, length_);
    execRandom(nullptr, kGaussian, generator, buffer, info, nullptr,
               getConstantDataBufferPrimary(parameters));
    deleteRandomGenerator(generator);
    deleteConstantDataBuffer(parameters);
  }
  Array(const Array&) = delete;
  Array& operator=(const Array&) = delete;
  ~Array() {
    deleteDataBuffer(buffer);
    deleteConstantShapeBuffer(shape_);
  }

  void* device() const { return dbSpecialBuffer(buffer); }

  OpaqueDataBuffer* buffer = nullptr;
  Nd4jLong* info = nullptr;

 private:
  OpaqueConstantShapeBuffer* shape_;
  Nd4jLong length_ = 1;
};

void custom(const char* op, const std::vector<const Array*>& inputs, const Array& output,
            Longs integers = {}) {
  OpaqueContext* context = createGraphContext(1);
  int index = 0;
  for (const Array* input : inputs)
    setGraphContextInputBuffer(context, index++, input->buffer, input->info, nullptr);
  setGraphContextOutputBuffer(context, 0, output.buffer, output.info, nullptr);
  setGraphContextIArguments(context, integers.data(), static_cast<int>(integers.size()));
  execCustomOp2(nullptr, sd::ops::OpRegistrator::getInstance().getOperation(op).getOpHash(),
                context);
  deleteGraphContext(context);
}

cudaStream_t ops_stream() {
  return *static_cast<cudaStream_t*>(lcExecutionStream(defaultLaunchContext()));
}

/// The median over several batches, each timed by events in the ops' stream, after a warm-up.
double milliseconds_of(const Work& work) {
  constexpr int kCallsPerBatch = 10;
  cudaStream_t stream = ops_stream();
  std::array<cudaEvent_t, 2> events{};
  for (cudaEvent_t& event : events)
    require(cudaEventCreateWithFlags(&event, cudaEventDefault) == cudaSuccess, "creating an event");
  std::array<float, 7> times{};
  for (float& time : times) {
    work();
    require(cudaEventRecord(events[0], stream) == cudaSuccess, "recording an event");
    for (int call = 0; call < kCallsPerBatch; ++call) work();
    require(cudaEventRecord(events[1], stream) == cudaSuccess &&
                cudaEventSynchronize(events[1]) == cudaSuccess &&
                cudaEventElapsedTime(&time, events[0], events[1]) == cudaSuccess,
            "the timed work");
  }
  for (cudaEvent_t event : events)
    require(cudaEventDestroy(event) == cudaSuccess, "destroying an event");
  std::ranges::sort(times);
  return static_cast<double>(times[times.size() / 2]) / kCallsPerBatch;
}

/// Arrays of either type have the same size in bytes.
void time_memory_bound_ops(Nd4jLong side, sd::DataType type, const char* type_name) {
  const Nd4jLong rows = type == HALF ? 2 * side : side;
  const Nd4jLong bytes = side * side * 4;
  const Array x({rows, side}, type);
  const Array y({rows, side}, type);
  const Array z({rows, side}, type);
  const Array turned({rows, side}, type, {1, rows});
  const Array row({side}, type);
  const Array column({rows}, type);
  const Array total({}, type);
  const Array position({}, INT64);
  const auto copy = [&] {
    memcpyAsync(z.device(), x.device(), bytes, cudaMemcpyDeviceToDevice, nullptr);
  };
  const double ceiling = 2 * static_cast<double>(bytes) / milliseconds_of(copy);

  // `passes` counts the arrays that the op must read or write.
  const auto report = [&](const char* name, int passes, const Work& work) {
    const double time = milliseconds_of(work);
    const double rate = passes * static_cast<double>(bytes) / time;
    std::printf("| %s, %s | %.4f | %.0f | %.0f%% |\n", name, type_name, time, rate / 1e6,
                100 * rate / ceiling);
  };
  const auto transform = [&](int number) {
    return [&, number] {
      execTransformStrict(nullptr, number, x.buffer, x.info, nullptr, z.buffer, z.info, nullptr,
                          nullptr);
    };
  };
  constexpr int kExp = 23;
  constexpr int kTanh = 29;
  report("copy", 2, copy);
  report("add", 3, [&] { custom("add", {&x, &y}, z); });
  report("add a row", 2, [&] { custom("add", {&x, &row}, z); });
  report("relu", 2, [&] { custom("relu", {&x}, z); });
  report("exp", 2, transform(kExp));
  report("tanh", 2, transform(kTanh));
  report("sum", 1, [&] { custom("reduce_sum", {&x}, total); });
  report("sum along axis 0", 1, [&] { custom("reduce_sum", {&x}, row, {0}); });
  report("sum along axis 1", 1, [&] { custom("reduce_sum", {&x}, column, {1}); });
  report("argmax", 1, [&] { custom("argmax", {&x}, position); });
  report("transposed copy", 2, [&] { custom("cast", {&turned}, z, {type}); });
  report("softmax", 2, [&] { custom("softmax", {&x}, z); });
  report("layer norm", 2, [&] { custom("layer_norm", {&x, &row, &row}, z); });
  constexpr int kGelu = 53;
  report("GELU", 2, transform(kGelu));
  const Nd4jLong odd_side = (side - 1) | 1;
  const Array odd({rows, odd_side}, type);
  const Array odd_result({rows, odd_side}, type);
  const Array odd_row({odd_side}, type);
  report("add a row, odd width", 2, [&] { custom("add", {&odd, &odd_row}, odd_result); });
  report("sum along axis 0, odd width", 1, [&] { custom("reduce_sum", {&odd}, odd_row, {0}); });
  report("softmax, odd width", 2, [&] { custom("softmax", {&odd}, odd_result); });
  OpaqueRandomGenerator* generator = createRandomGenerator(1, 2);
  report("dropout", 2, [&] {
    constexpr int kInvertedDropOut = 2;
    // 0.75 in the result's type.
    std::uint32_t keep = type == HALF ? 0x3A00 : 0x3F400000;
    execRandom2(nullptr, kInvertedDropOut, generator, x.buffer, x.info, nullptr, z.buffer, z.info,
                nullptr, &keep);
  });
  deleteRandomGenerator(generator);
  report("cumsum along axis 1", 2, [&] { custom("cumsum", {&x}, z, {0, 0, 1}); });
  report("sort a copy", 2, [&] {
    copy();
    sort(nullptr, nullptr, z.info, z.device(), nullptr, false);
  });
}

void time_product(int side, sd::DataType type, cudaDataType blas_type, const char* type_name) {
  const Array a({side, side}, type);
  const Array b({side, side}, type);
  const Array c({side, side}, type);
  const double ours = milliseconds_of([&] { custom("matmul", {&a, &b}, c); });
  // A handle with cuBLAS's own settings, so that what the library's cost shows in the ratio.
  cublasHandle_t handle = nullptr;
  require(cublasCreate(&handle) == CUBLAS_STATUS_SUCCESS &&
              cublasSetStream(handle, ops_stream()) == CUBLAS_STATUS_SUCCESS,
          "starting cuBLAS");
  const float one = 1;
  const float zero = 0;
  const double direct = milliseconds_of([&] {
    require(cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, side, side, side, &one, b.device(),
                         blas_type, side, a.device(), blas_type, side, &zero, c.device(), blas_type,
                         side, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT) == CUBLAS_STATUS_SUCCESS,
            "cublasGemmEx");
  });
  require(cublasDestroy(handle) == CUBLAS_STATUS_SUCCESS, "ending cuBLAS");
  std::printf("| matmul, %s | %.4f | %.4f | %.3f |\n", type_name, ours, direct, ours / direct);
}

}  // namespace

int main(int count, char** arguments) try {
  constexpr int kSkipped = 77;
  constexpr long kLargestSide = 1 << 15;
  const long side = count == 2 ? std::strtol(arguments[1], nullptr, 10) : 8192;
  if (count > 2 || side < 1 || side > kLargestSide) {
    std::fprintf(stderr, "Usage: nd4j_gpu_benchmark [SIDE], with a side of 1 to %ld\n",
                 kLargestSide);
    return 2;
  }
  if (getAvailableDevices() == 0) {
    const char* error = lastErrorMessage();
    if (!sd::test::means_no_gpu(error)) throw std::runtime_error(error);
    std::printf("Skipped: %s\n", error);
    return kSkipped;
  }
  std::printf("%s, arrays of %ld by %ld float32\n\n", getDeviceName(0), side, side);
  std::printf("| Op | ms | GB/s | Of the copy's |\n|---|-:|-:|-:|\n");
  time_memory_bound_ops(side, FLOAT32, "float32");
  time_memory_bound_ops(side, HALF, "float16");
  std::printf("\n| Op | ms | cuBLAS, ms | Ratio |\n|---|-:|-:|-:|\n");
  time_product(static_cast<int>(side), FLOAT32, CUDA_R_32F, "float32");
  time_product(static_cast<int>(side), HALF, CUDA_R_16F, "float16");
  if (getDeviceMajor(0) >= 8)
    time_product(static_cast<int>(side), BFLOAT16, CUDA_R_16BF, "bfloat16");
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "nd4j_gpu_benchmark: %s\n", error.what());
  return 1;
}
