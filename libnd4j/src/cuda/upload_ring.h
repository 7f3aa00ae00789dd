#pragma once

#include <array>
#include <cstddef>
#include <mutex>

#include "common/array/dims.h"
#include "cuda/status.h"

namespace sd::internal::cuda {

/// Pinned memory through which uploads are queued. From any other memory, CUDA may first wait for
/// all that the stream holds. Here an upload waits only for those that came a whole ring earlier.
class UploadRing {
 public:
  static constexpr Index kSlotBytes = Index{4} << 20;
  static constexpr int kSlots = 16;
  static constexpr Index kBytes = kSlotBytes * kSlots;

  /// `from` may change as soon as this returns. The stream is always the same one, on this thread's
  /// device.
  void upload(std::byte* to, const std::byte* from, Index bytes, cudaStream_t stream);

 private:
  /// Made when it is first needed, and never freed.
  struct Slot {
    void* memory = nullptr;
    /// Follows the last upload from the slot.
    cudaEvent_t drained = nullptr;
    bool is_queued = false;
  };

  std::byte* free_room(cudaStream_t stream);

  std::mutex mutex_;
  std::array<Slot, kSlots> slots_;
  int current_ = 0;
  Index used_ = 0;
};

}  // namespace sd::internal::cuda
