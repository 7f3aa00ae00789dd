#pragma once

#include <optional>

#include "common/array/host_storage.h"
#include "cpu/kernels/kernels.h"

namespace sd::internal::cpu {

/// Presents whole runs along a view's last axis as adjacent elements of `type`.
class RowBuffer {
 public:
  RowBuffer(const View& view, DataType type) : view_(view), type_(type) {
    if (view.type != type || (view.strides.back() != 1 && length() > 1)) {
      storage_.emplace(length() * size_of(type), Storage::Contents::kAnything);
    }
  }

  Index length() const { return view_.shape.back(); }

  const void* load(Index offset) const {
    if (storage_) copy_kernel(view_.type, type_)(row_at(offset), buffer(), length(), 1);
    return target(offset);
  }

  /// Where to write a run before calling `store`.
  void* target(Index offset) const { return storage_ ? storage_->data() : view_.data + offset; }

  void store(Index offset) const {
    if (storage_) copy_kernel(type_, view_.type)(buffer(), row_at(offset), length(), 1);
  }

 private:
  Plane row_at(Index offset) const {
    return {view_.data + offset, view_.strides.back() * size_of(view_.type), 0};
  }
  Plane buffer() const { return {storage_->data(), size_of(type_), 0}; }

  const View& view_;
  DataType type_;
  mutable std::optional<HostStorage> storage_;
};

}  // namespace sd::internal::cpu
