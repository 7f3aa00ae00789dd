#include "common/array/host_storage.h"

#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <mutex>

namespace sd::internal {
namespace {

constexpr Index kCacheLine = 64;
constexpr Index kHugePage = Index{2} << 20;

std::byte* align_up(void* address, Index alignment) {
  const auto padding = -reinterpret_cast<std::uintptr_t>(address) % alignment;
  return static_cast<std::byte*>(address) + padding;
}

/// Keeps the latest large blocks for reuse. malloc returns such blocks to the system, and faulting
/// their pages in again costs more than most ops do.
class BlockCache {
 public:
  static bool suits(Index bytes) { return bytes >= kMinBytes && bytes <= kMaxBytes; }

  void* take(Index bytes) {
    const std::scoped_lock lock(mutex_);
    for (int i = count_ - 1; i >= 0; --i) {
      if (blocks_[i].bytes == bytes) return remove(i);
    }
    return nullptr;
  }

  void put(void* allocation, Index bytes) {
    const std::scoped_lock lock(mutex_);
    while (count_ == kMaxBlocks || bytes_ + bytes > kMaxBytes) std::free(remove(0));
    blocks_[count_++] = {allocation, bytes};
    bytes_ += bytes;
  }

 private:
  static constexpr Index kMinBytes = Index{128} << 10;
  static constexpr Index kMaxBytes = Index{256} << 20;
  static constexpr int kMaxBlocks = 32;

  struct Block {
    void* allocation = nullptr;
    Index bytes = 0;
  };

  void* remove(int position) {
    const Block block = blocks_[position];
    std::copy(blocks_ + position + 1, blocks_ + count_, blocks_ + position);
    --count_;
    bytes_ -= block.bytes;
    return block.allocation;
  }

  std::mutex mutex_;
  Block blocks_[kMaxBlocks];
  int count_ = 0;
  Index bytes_ = 0;
};

// Has nothing to destroy, so a JVM's cleaner thread may still free buffers while the process exits.
constinit BlockCache block_cache;

/// A large block starts on a huge page, so that only its tail needs small ones.
Index alignment_for(Index bytes) { return bytes < 2 * kHugePage ? kCacheLine : kHugePage; }

}  // namespace

HostStorage::HostStorage(Index bytes, Contents contents) : Storage(bytes) {
  const bool zeroed = contents == Contents::kZeros;
  const Index alignment = alignment_for(bytes);
  if (BlockCache::suits(bytes)) allocation_ = block_cache.take(bytes);
  if (allocation_ != nullptr) {
    data_ = align_up(allocation_, alignment);
    if (zeroed) std::memset(data_, 0, bytes);
    return;
  }
  // calloc leaves fresh pages untouched, which no aligned allocator offers.
  const Index padded = checked_add(bytes, alignment);
  allocation_ = zeroed ? std::calloc(padded, 1) : std::malloc(padded);
  if (allocation_ == nullptr) {
    fail(ND4J_STATUS_KERNEL_FAILURE, "out of memory: cannot allocate ", bytes, " bytes");
  }
  data_ = align_up(allocation_, alignment);
  if (alignment == kHugePage) madvise(data_, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
}

void HostStorage::release() noexcept {
  if (allocation_ != nullptr && BlockCache::suits(bytes())) {
    block_cache.put(allocation_, bytes());
  } else {
    std::free(allocation_);
  }
  allocation_ = nullptr;
  data_ = nullptr;
}

}  // namespace sd::internal
