// Checks for the calls of NativeOps.h that each back end implements for itself.
#pragma once

#include "common/api/guard.h"
#include "common/array/shape.h"

namespace sd::internal {

inline void require_thread_count(int threads) {
  constexpr int kMaxThreads = 1024;
  if (threads < 1 || threads > kMaxThreads) {
    fail(ND4J_STATUS_BAD_ARGUMENTS, "the thread count ", threads, " is outside 1 to ", kMaxThreads);
  }
}

inline void require_range(const void* address, Index bytes, const char* what) {
  require_size(bytes);
  if (bytes != 0 && address == nullptr) fail(ND4J_STATUS_BAD_INPUT, what, " is null");
}

inline void require_copy(const void* to, const void* from, Index bytes, int direction) {
  require_range(to, bytes, "the destination");
  require_range(from, bytes, "the source");
  if (direction < 0 || direction > 3) {
    fail(ND4J_STATUS_BAD_ARGUMENTS, "direction ", direction,
         " is not 0 (host to host), 1 (host to device), 2 (device to host) or 3 (on the device)");
  }
}

}  // namespace sd::internal
