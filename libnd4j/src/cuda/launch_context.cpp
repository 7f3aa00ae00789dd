#include "cuda/launch_context.h"

#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <optional>

#include "cuda/blas_status.h"

namespace sd::internal::cuda {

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
  require_usable(device);
  const DeviceScope scope(device);
  std::size_t unused = 0;
  std::size_t total = 0;
  check(cudaMemGetInfo(&unused, &total), "measure the device's memory");
  total_bytes_ = static_cast<Index>(total);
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
  int current = device_;
  forget(cudaGetDevice(&current));
  try {
    std::optional<DeviceScope> scope;
    if (current != device_) scope.emplace(device_);
    forget(cudaFreeAsync(memory, stream_));
  } catch (const std::exception&) {
    return;  // CUDA has shut down, as it does at exit, or the device is broken.
  }
}

void LaunchContext::trim() {
  const DeviceScope scope(device_);
  wait();
  check(cudaMemPoolTrimTo(pool_, 0), "release unused memory");
}

void LaunchContext::upload(void* to, const void* from, Index bytes) {
  const DeviceScope scope(device_);
  if (bytes <= UploadRing::kBytes) {
    return uploads_.upload(static_cast<std::byte*>(to), static_cast<const std::byte*>(from), bytes,
                           stream_);
  }
  // This would wait for its own start in the ring too, and pinned memory goes faster directly.
  check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyHostToDevice, stream_), "copy memory");
  wait();
}

void LaunchContext::download(void* to, const void* from, Index bytes) const {
  if (bytes == 0) return;
  const DeviceScope scope(device_);
  check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDeviceToHost, stream_), "copy memory");
  wait();
}

void LaunchContext::wait() const {
  const DeviceScope scope(device_);
  check(cudaStreamSynchronize(stream_), "finish the queued ops");
}

}  // namespace sd::internal::cuda
