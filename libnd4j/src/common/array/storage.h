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

/// A block of host memory that buffers and arrays share.
class Storage {
 public:
  enum class Contents { kAnything, kZeros };

  Storage(Index bytes, Contents contents);
  /// Borrows the caller's memory.
  Storage(void* data, Index bytes) : data_(static_cast<std::byte*>(data)), bytes_(bytes) {}
  Storage(const Storage&) = delete;
  Storage& operator=(const Storage&) = delete;
  ~Storage() { close(); }

  std::byte* data() const { return data_; }
  Index bytes() const { return bytes_; }
  bool closed() const { return closed_; }

  void close() noexcept;

  /// Points `view` at `offset` bytes into the block, and refuses it if it reaches outside.
  void attach(View& view, Index offset, const char* what) const;

 private:
  void* allocation_ = nullptr;
  std::byte* data_ = nullptr;
  Index bytes_ = 0;
  bool closed_ = false;
};

/// Points `view` at memory of unknown size.
void attach_unchecked(View& view, void* data, const char* what);

}  // namespace sd::internal
