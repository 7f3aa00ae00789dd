#pragma once

#include <vector>

#include "common/backend.h"

namespace sd::internal {

/// Integers that never change, with a copy on the device once one is asked for.
class ConstantList {
 public:
  explicit ConstantList(std::vector<Index> values)
      : values_(std::move(values)),
        storage_(backend::borrow_storage(values_.data(), nullptr, size() * Index{sizeof(Index)})) {}
  ConstantList(const ConstantList&) = delete;
  ConstantList& operator=(const ConstantList&) = delete;

  Index size() const { return std::ssize(values_); }
  Index* on_host() { return values_.data(); }
  Index* on_device() {
    return reinterpret_cast<Index*>(refreshed(*storage_, Storage::Side::kDevice));
  }

 private:
  std::vector<Index> values_;
  std::shared_ptr<Storage> storage_;
};

}  // namespace sd::internal
