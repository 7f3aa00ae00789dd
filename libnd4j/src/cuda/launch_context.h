#pragma once

#include <cstddef>
#include <mutex>

#include "common/array/dims.h"
#include "cuda/devices.h"
#include "cuda/upload_ring.h"

struct cublasContext;

namespace sd::internal::cuda {

/// What ops use on one device. All threads share its one stream, so that ops, copies and
/// allocations happen in the order of their calls, and any thread may free a buffer at any time.
class LaunchContext {
 public:
  static LaunchContext& of(int device);
  static LaunchContext& current() { return of(current_device()); }

  int device() const { return device_; }
  int multiprocessors() const { return multiprocessors_; }
  Index total_bytes() const { return total_bytes_; }
  const cudaStream_t& stream() const { return stream_; }

  /// Made on first use, since that takes time and memory.
  cublasContext* const& blas();
  /// Held around a cuBLAS call, whose kernels share the handle's workspace.
  std::mutex& blas_turn() { return blas_turn_; }

  std::byte* allocate(Index bytes);
  void free(std::byte* memory) noexcept;
  /// Returns to the driver what `free` has kept for reuse.
  void trim();

  /// Queues a copy. `from` may change as soon as this returns.
  void upload(void* to, const void* from, Index bytes);
  /// Copies after all that is queued, and waits.
  void download(void* to, const void* from, Index bytes) const;
  void wait() const;

 private:
  explicit LaunchContext(int device);

  int device_;
  int multiprocessors_;
  Index total_bytes_ = 0;
  cudaStream_t stream_ = nullptr;
  cudaMemPool_t pool_ = nullptr;
  UploadRing uploads_;
  std::mutex blas_turn_;
  cublasContext* blas_ = nullptr;
};

}  // namespace sd::internal::cuda
