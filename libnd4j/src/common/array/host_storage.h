#pragma once

#include "common/array/storage.h"

namespace sd::internal {

class HostStorage final : public Storage {
 public:
  HostStorage(Index bytes, Contents contents);
  /// Borrows the caller's memory.
  HostStorage(void* data, Index bytes) : Storage(bytes), data_(static_cast<std::byte*>(data)) {}
  ~HostStorage() override { HostStorage::release(); }

  std::byte* data() override { return data_; }

 private:
  void release() noexcept override;

  void* allocation_ = nullptr;
  std::byte* data_ = nullptr;
};

}  // namespace sd::internal
