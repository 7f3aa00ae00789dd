#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>

#include "common/array/view.h"

namespace sd::internal {

struct FreeMemory {
  void operator()(void* memory) const { std::free(memory); }
};

/// Bytes that a C caller may come to own.
using Bytes = std::unique_ptr<std::byte, FreeMemory>;

Bytes allocate_bytes(Index size);

/// A block of memory that buffers and arrays share. Where the back end has a device, the block has
/// a side on each, and either may be stale. The defaults here are for a block on the host alone.
class Storage {
 public:
  enum class Contents { kAnything, kZeros };
  /// With the numbers of dbLocality.
  enum class Side { kHost = -1, kBoth = 0, kDevice = 1 };

  explicit Storage(Index bytes) : bytes_(bytes) {}
  Storage(const Storage&) = delete;
  Storage& operator=(const Storage&) = delete;
  virtual ~Storage() = default;

  Index bytes() const { return bytes_; }
  bool closed() const { return closed_; }

  /// The side that ops work on, and that views point into.
  virtual std::byte* data() = 0;
  virtual std::byte* host_data() { return data(); }
  virtual std::byte* device_data() { return nullptr; }

  /// The number of the device that holds the device side.
  virtual int device() { return 0; }

  virtual Side current_side() const { return Side::kHost; }
  /// Copies the other side over this one, if this one is stale.
  virtual void refresh(Side) {}
  /// Waits for a copy that `refresh` has only queued.
  virtual void finish_refresh() {}
  /// Leaves the other side stale.
  virtual void mark_written(Side) {}
  /// As `refresh`, where the caller has done the copying.
  virtual void mark_current(Side) {}

  void close() noexcept;

  /// Points `view` at `offset` bytes into the block, and refuses it if it reaches outside.
  void attach(View& view, Index offset, const char* what);

 private:
  virtual void release() noexcept = 0;

  Index bytes_;
  bool closed_ = false;
};

/// Points `view` at host memory of unknown size.
void attach_unchecked(View& view, void* data, const char* what);

/// Where the first element of `view` lies on the host side, which may be stale.
std::byte* host_address(const View& view);

/// The address of a side, made current first for any stream.
std::byte* refreshed(Storage& storage, Storage::Side side);

}  // namespace sd::internal
