#pragma once

#include "common/array/storage.h"

namespace sd::internal::cuda {

/// Every home of a view in this back end is one of these.
class DeviceStorage : public Storage {
 public:
  using Storage::Storage;

  /// Refuses an address in the block unless this thread's device can use it.
  virtual void require_reachable(const std::byte* address) = 0;

  /// As `mark_written`, after an op that either refreshed the device side or overwrote all of it.
  virtual void mark_result() {}
};

}  // namespace sd::internal::cuda
