#include "common/array/storage.h"

#include <cstdint>

namespace sd::internal {
namespace {

inline std::byte* aligned_for(DataType type, void* data, const char* what) {
  if ((reinterpret_cast<std::uintptr_t>(data) & (size_of(type) - 1)) != 0) {
    fail(ND4J_STATUS_BAD_INPUT, "the data of ", what, " is not aligned for ", type);
  }
  return static_cast<std::byte*>(data);
}

}  // namespace

Bytes allocate_bytes(Index size) {
  require_size(size);
  Bytes bytes(static_cast<std::byte*>(std::malloc(std::max<Index>(size, 1))));
  if (!bytes) fail(ND4J_STATUS_KERNEL_FAILURE, "out of memory: cannot allocate ", size, " bytes");
  return bytes;
}

void Storage::close() noexcept {
  release();
  bytes_ = 0;
  closed_ = true;
}

void Storage::attach(View& view, Index offset, const char* what) {
  const Reach reach = reach_of(view);
  if (reach.end == 0) return;
  if (closed_) fail(ND4J_STATUS_BAD_INPUT, "the buffer of ", what, " is closed");
  if (reach.begin < -offset || reach.end > bytes_ - offset) {
    fail(ND4J_STATUS_BAD_LENGTH, what, " (", view, ", strides ", view.strides, ", at byte ", offset,
         ") runs past its buffer of ", bytes_, " bytes");
  }
  view.data = aligned_for(view.type, data() + offset, what);
  view.home = this;
}

void attach_unchecked(View& view, void* data, const char* what) {
  if (view.empty()) return;
  if (data == nullptr) fail(ND4J_STATUS_BAD_INPUT, "the data of ", what, " is null");
  view.data = aligned_for(view.type, data, what);
  view.home = nullptr;
}

std::byte* host_address(const View& view) {
  if (view.home == nullptr) return view.data;
  return view.home->host_data() + (view.data - view.home->data());
}

std::byte* refreshed(Storage& storage, Storage::Side side) {
  storage.refresh(side);
  storage.finish_refresh();
  return side == Storage::Side::kHost ? storage.host_data() : storage.device_data();
}

}  // namespace sd::internal
