#include "cuda/upload_ring.h"

#include <cstring>

namespace sd::internal::cuda {

void UploadRing::upload(std::byte* to, const std::byte* from, Index bytes, cudaStream_t stream) {
  constexpr Index kAlignment = 256;
  const std::scoped_lock lock(mutex_);
  for (Index done = 0; done < bytes;) {
    std::byte* room = free_room(stream);
    const Index piece = std::min(bytes - done, kSlotBytes - used_);
    std::memcpy(room, from + done, piece);
    check(cudaMemcpyAsync(to + done, room, piece, cudaMemcpyHostToDevice, stream), "copy memory");
    used_ += (piece + kAlignment - 1) / kAlignment * kAlignment;
    done += piece;
  }
}

std::byte* UploadRing::free_room(cudaStream_t stream) {
  if (used_ == kSlotBytes) {
    Slot& full = slots_[current_];
    if (full.drained == nullptr)
      check(cudaEventCreateWithFlags(&full.drained, cudaEventDisableTiming), "create an event");
    check(cudaEventRecord(full.drained, stream), "copy memory");
    full.is_queued = true;
    current_ = (current_ + 1) % kSlots;
    used_ = 0;
  }
  Slot& slot = slots_[current_];
  if (slot.memory == nullptr)
    check(cudaHostAlloc(&slot.memory, kSlotBytes, cudaHostAllocDefault), "allocate pinned memory");
  if (slot.is_queued) check(cudaEventSynchronize(slot.drained), "finish the queued ops");
  slot.is_queued = false;
  return static_cast<std::byte*>(slot.memory) + used_;
}

}  // namespace sd::internal::cuda
