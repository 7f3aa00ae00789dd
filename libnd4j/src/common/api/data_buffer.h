#pragma once

#include <memory>

#include "NativeOps.h"
#include "common/api/guard.h"
#include "common/array/array.h"
#include "common/array/shape_info.h"
#include "common/backend.h"

struct OpaqueDataBuffer {
  std::shared_ptr<sd::internal::Storage> storage;
  sd::DataType type = sd::UINT8;
  /// In bytes.
  Nd4jLong offset = 0;
  /// The sides that are the caller's own memory.
  void* given_host = nullptr;
  void* given_device = nullptr;
};

namespace sd::internal {

/// Only an empty array may come without a buffer.
inline void attach(View& view, const OpaqueDataBuffer* buffer, const char* what) {
  if (buffer == nullptr) return attach_unchecked(view, nullptr, what);
  // A buffer of bytes is raw memory, which callers carve into arrays of any type.
  if (view.type != buffer->type && buffer->type != UINT8 && buffer->type != INT8 && !view.empty()) {
    fail(ND4J_STATUS_BAD_INPUT, "the shapeInfo of ", what, " says ", view.type,
         ", but its buffer holds ", buffer->type);
  }
  buffer->storage->attach(view, buffer->offset, what);
}

inline View view_of(const OpaqueDataBuffer* buffer, const Index* shape_info, const char* what) {
  View view = decode_shape_info(shape_info, what);
  attach(view, buffer, what);
  return view;
}

/// Over the device address if there is one and the back end has a device, or else the host one.
inline View view_of_address(void* host, void* device, const void* shape_info, const char* what) {
  View view = decode_shape_info(static_cast<const Index*>(shape_info), what);
  Storage* home = device == nullptr ? nullptr : backend::bare_device_memory();
  attach_unchecked(view, home == nullptr ? host : device, what);
  view.home = home;
  return view;
}

/// Over host memory.
inline std::vector<View> views_of(const Nd4jPointer* addresses, const Nd4jPointer* shapes,
                                  int count, const char* what, bool data_is_optional = false) {
  std::vector<View> views;
  for (const void* shape : checked_span(shapes, count, "shapes")) {
    void* data = addresses == nullptr ? nullptr : addresses[views.size()];
    View& view = views.emplace_back(decode_shape_info(static_cast<const Index*>(shape), what));
    if (data != nullptr || !data_is_optional) attach_unchecked(view, data, what);
  }
  return views;
}

/// As `guarded_status`, for a function that takes extraPointers.
template <class Body>
Nd4jStatus guarded_op(const char* function, Nd4jPointer* extra_pointers,
                      const Body& body) noexcept {
  if (extra_pointers == nullptr) return guarded_status(function, body);
  const Nd4jStatus entered =
      guarded_status(function, [&] { backend::enter_callers_stream(extra_pointers); });
  if (entered != ND4J_STATUS_OK) return entered;
  const Nd4jStatus ran = guarded_status(function, body);
  // An op that fails may have queued some of its work.
  const Nd4jStatus left =
      guarded_status(function, [&] { backend::leave_callers_stream(extra_pointers); });
  return left == ND4J_STATUS_OK ? ran : left;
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
