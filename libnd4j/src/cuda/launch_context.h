#pragma once

#include <cstddef>
#include <mutex>

#include "common/array/dims.h"
#include "cuda/status.h"

struct cublasContext;

namespace sd::internal::cuda {

/// The number of devices, which is at least 1, or else this throws.
int count_devices();
int current_device();
void require_device_number(int device);
int attribute_of(int device, cudaDeviceAttr attribute);

/// Makes a device this thread's own for a while.
class DeviceScope {
 public:
  explicit DeviceScope(int device);
  DeviceScope(const DeviceScope&) = delete;
  DeviceScope& operator=(const DeviceScope&) = delete;
  ~DeviceScope();

 private:
  int previous_;
  bool switched_;
};

/// What ops use on one device. All threads share its one stream, so that ops, copies and
/// allocations happen in the order of their calls, and any thread may free a buffer at any time.
class LaunchContext {
 public:
  static LaunchContext& of(int device);
  static LaunchContext& current() { return of(current_device()); }

  int device() const { return device_; }
  int multiprocessors() const { return multiprocessors_; }
  const cudaStream_t& stream() const { return stream_; }

  /// Made on first use, since that takes time and memory.
  cublasContext* const& blas();
  /// Held around a cuBLAS call, whose kernels share the handle's workspace.
  std::mutex& blas_turn() { return blas_turn_; }

  std::byte* allocate(Index bytes);
  void free(std::byte* memory) noexcept;
  /// Returns to the driver what `free` has kept for reuse.
  void trim();

  /// Copies after all that is queued, and waits.
  void transfer(void* to, const void* from, Index bytes, cudaMemcpyKind direction) const;

 private:
  explicit LaunchContext(int device);

  int device_;
  int multiprocessors_;
  cudaStream_t stream_ = nullptr;
  cudaMemPool_t pool_ = nullptr;
  std::mutex blas_turn_;
  cublasContext* blas_ = nullptr;
};

}  // namespace sd::internal::cuda
