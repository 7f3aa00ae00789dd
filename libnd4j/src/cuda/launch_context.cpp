#include "cuda/launch_context.h"

#include <cstdint>
#include <limits>
#include <map>
#include <memory>

#include "cuda/blas_status.h"

namespace sd::internal::cuda {

int count_devices() {
  int count = 0;
  check(cudaGetDeviceCount(&count), "use a GPU");
  if (count == 0) fail_with(cudaErrorNoDevice, "use a GPU");
  return count;
}

int current_device() {
  int device = 0;
  check(cudaGetDevice(&device), "use a GPU");
  return device;
}

void require_device_number(int device) {
  const int count = count_devices();
  if (device < 0 || device >= count)
    fail(ND4J_STATUS_BAD_ARGUMENTS, "device ", device, " is outside 0 to ", count - 1);
}

int attribute_of(int device, cudaDeviceAttr attribute) {
  int value = 0;
  check(cudaDeviceGetAttribute(&value, attribute, device), "describe the device");
  return value;
}

DeviceScope::DeviceScope(int device) : previous_(current_device()), switched_(device != previous_) {
  if (switched_) check(cudaSetDevice(device), "select the device");
}

DeviceScope::~DeviceScope() {
  if (switched_) forget(cudaSetDevice(previous_));
}

LaunchContext& LaunchContext::of(int device) {
  thread_local LaunchContext* latest = nullptr;
  if (latest != nullptr && latest->device_ == device) return *latest;
  static std::mutex mutex;
  // Never destroyed: a JVM's cleaner thread may still free buffers while the process exits.
  static auto& contexts = *new std::map<int, LaunchContext*>;
  const std::scoped_lock lock(mutex);
  LaunchContext*& context = contexts[device];
  if (context == nullptr) context = new LaunchContext(device);
  latest = context;
  return *context;
}

LaunchContext::LaunchContext(int device)
    : device_(device), multiprocessors_(attribute_of(device, cudaDevAttrMultiProcessorCount)) {
  const DeviceScope scope(device);
  cudaMemPoolProps properties{};
  properties.allocType = cudaMemAllocationTypePinned;
  properties.location.type = cudaMemLocationTypeDevice;
  properties.location.id = device;
  check(cudaMemPoolCreate(&pool_, &properties), "create a memory pool");
  try {
    // By default a pool gives its free memory back at every wait, and has to map it again.
    std::uint64_t kept_bytes = std::numeric_limits<std::uint64_t>::max();
    check(cudaMemPoolSetAttribute(pool_, cudaMemPoolAttrReleaseThreshold, &kept_bytes),
          "create a memory pool");
    // A blocking stream, so that a caller's plain cudaMemcpy waits for the ops before it.
    check(cudaStreamCreate(&stream_), "create a stream");
  } catch (...) {
    forget(cudaMemPoolDestroy(pool_));
    throw;
  }
}

cublasContext* const& LaunchContext::blas() {
  const std::scoped_lock lock(blas_turn_);
  if (blas_ != nullptr) return blas_;
  const DeviceScope scope(device_);
  cublasHandle_t handle = nullptr;
  check(cublasCreate(&handle), "start cuBLAS");
  std::unique_ptr<cublasContext, decltype(&cublasDestroy)> owned(handle, cublasDestroy);
  check(cublasSetStream(handle, stream_), "start cuBLAS");
  // The default mode keeps float32 off TF32. This flag keeps 16-bit partial sums in float32.
  check(cublasSetMathMode(handle, CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION),
        "start cuBLAS");
  blas_ = owned.release();
  return blas_;
}

std::byte* LaunchContext::allocate(Index bytes) {
  void* memory = nullptr;
  const cudaError_t status = cudaMallocFromPoolAsync(&memory, bytes, pool_, stream_);
  if (status != cudaSuccess)
    fail_with(status, concat("allocate ", bytes, " bytes on device ", device_));
  return static_cast<std::byte*>(memory);
}

void LaunchContext::free(std::byte* memory) noexcept {
  // Not a DeviceScope, which throws once CUDA has shut down at exit.
  int previous = device_;
  forget(cudaGetDevice(&previous));
  if (previous != device_) forget(cudaSetDevice(device_));
  forget(cudaFreeAsync(memory, stream_));
  if (previous != device_) forget(cudaSetDevice(previous));
}

void LaunchContext::trim() {
  check(cudaStreamSynchronize(stream_), "finish the queued ops");
  check(cudaMemPoolTrimTo(pool_, 0), "release unused memory");
}

void LaunchContext::transfer(void* to, const void* from, Index bytes,
                             cudaMemcpyKind direction) const {
  if (bytes == 0) return;
  const DeviceScope scope(device_);
  check(cudaMemcpyAsync(to, from, bytes, direction, stream_), "copy memory");
  check(cudaStreamSynchronize(stream_), "finish the queued ops");
}

}  // namespace sd::internal::cuda
