#pragma once

#include <memory>

#include "NativeOps.h"
#include "common/api/guard.h"
#include "common/array/array.h"
#include "common/array/shape_info.h"

struct OpaqueDataBuffer {
  std::shared_ptr<sd::internal::Storage> storage;
  /// In bytes.
  Nd4jLong offset = 0;
};

namespace sd::internal {

/// Only an empty array may come without a buffer.
inline void attach(View& view, const OpaqueDataBuffer* buffer, const char* what) {
  if (buffer == nullptr) return attach_unchecked(view, nullptr, what);
  buffer->storage->attach(view, buffer->offset, what);
}

inline View view_of(const OpaqueDataBuffer* buffer, const Index* shape_info, const char* what) {
  View view = decode_shape_info(shape_info, what);
  attach(view, buffer, what);
  return view;
}

inline View view_of_address(void* data, const void* shape_info, const char* what) {
  View view = decode_shape_info(static_cast<const Index*>(shape_info), what);
  attach_unchecked(view, data, what);
  return view;
}

inline std::vector<Index> axes_of(const OpaqueDataBuffer* buffer, const Index* shape_info) {
  if (buffer == nullptr && shape_info == nullptr) return {};
  return read_integers(view_of(buffer, shape_info, "the axis array"), "the axis array");
}

inline std::vector<Index> axes_of(const int* axes, int count) {
  const auto given = checked_span(axes, count, "axes");
  return {given.begin(), given.end()};
}

}  // namespace sd::internal
