#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "common/array/data_type.h"
#include "common/array/shape.h"

namespace sd::internal {

class Storage;

/// Typed, strided elements in memory that something else owns. Strides count elements, and may be
/// zero or negative.
struct View {
  // An aggregate would be zeroed in full, unused axes and all, each time one is built.
  View() {}
  View(std::byte* first, Storage* block, DataType element_type, const Dims& extents,
       const Dims& steps)
      : data(first), home(block), type(element_type), shape(extents), strides(steps) {}

  std::byte* data = nullptr;
  /// The block that `data` points into. With none, it is a bare address on the host.
  Storage* home = nullptr;
  DataType type = FLOAT32;
  Dims shape;
  Dims strides;

  int rank() const { return shape.size(); }
  Index length() const { return length_of(shape); }
  bool empty() const { return length() == 0; }
};

/// The bytes that a view can touch, relative to its first element.
struct Reach {
  Index begin = 0;
  Index end = 0;
};

std::string to_text(const View& view);

inline Reach reach_of(const View& view) {
  Index lowest = 0;
  Index highest = 1;
  for (int axis = 0; axis < view.rank(); ++axis) {
    if (view.shape[axis] == 0) return {};
    const Index distance = (view.shape[axis] - 1) * view.strides[axis];
    lowest += std::min<Index>(distance, 0);
    highest += std::max<Index>(distance, 0);
  }
  return {lowest * size_of(view.type), highest * size_of(view.type)};
}

/// The same first element under another shape.
inline View with_layout(const View& view, const Dims& shape, const Dims& strides) {
  return {view.data, view.home, view.type, shape, strides};
}

/// Over host memory.
View dense_view(void* data, DataType type, const Dims& shape, char order = 'c');
bool is_dense(const View& view, char order = 'c');

inline View scalar_view(double& value) { return dense_view(&value, DOUBLE, {}); }
inline View scalar_view(std::int64_t& value) { return dense_view(&value, INT64, {}); }

View permuted(const View& view, const Dims& axes);
View with_axes_swapped(View view, int a, int b);
/// Moves `axes` to the end, in the order given.
View with_axes_last(const View& view, const Dims& axes);
/// Inserts an axis along which the elements repeat.
View with_new_axis(View view, int axis, Index extent = 1);
View sliced(View view, int axis, Index start, Index count, Index step = 1);
View reversed(const View& view, int axis);
/// Picks one position of an axis, and drops the axis.
View indexed(const View& view, int axis, Index position);
/// As `indexed` and `sliced`, but checked, and by Python's rules. `stride` is not 0.
View take_point(const View& view, int axis, Index position);
View take_interval(const View& view, int axis, Index start, Index end, Index stride);
View broadcast_to(const View& view, const Dims& shape);

/// Makes `view` span `axes` of `shape`, and repeat along the other axes.
View spread_along(View view, const Dims& axes, const Dims& shape, const char* what);

/// The same elements in C order under a shape of the same length, if strides can express that.
std::optional<View> reshaped(const View& view, const Dims& shape);

/// Adds or drops axes of length 1 to give `view` this shape, and refuses any other difference.
void change_unit_axes(View& view, const Dims& shape, const char* what);

/// The whole of `require_writable`, for strides that do not fall from each axis to the next.
void require_distinct_elements(const View& view);

// The rest is inline because every op calls it, and for a small op the calls are most of the cost.

inline void conform(View& view, const Dims& shape, const char* what) {
  if (view.shape != shape) change_unit_axes(view, shape, what);
}

inline bool same_elements(const View& a, const View& b) {
  return a.data == b.data && a.type == b.type && a.shape == b.shape && a.strides == b.strides;
}

/// From the first element of `a` to that of `b`, which may lie in another block.
inline Index bytes_between(const View& a, const View& b) {
  return static_cast<Index>(reinterpret_cast<std::uintptr_t>(b.data) -
                            reinterpret_cast<std::uintptr_t>(a.data));
}

inline bool may_overlap(const View& a, const View& b) {
  const Reach first = reach_of(a);
  const Reach second = reach_of(b);
  const Index distance = bytes_between(a, b);
  return first.end != 0 && second.end != 0 && second.begin + distance < first.end &&
         first.begin < second.end + distance;
}

/// Refuses a result whose positions share an element.
inline void require_writable(const View& view) {
  Index span = 1;
  for (int axis = view.rank() - 1; axis >= 0; --axis) {
    if (view.shape[axis] <= 1) continue;
    if (view.strides[axis] < span) return require_distinct_elements(view);
    span += (view.shape[axis] - 1) * view.strides[axis];
  }
}

}  // namespace sd::internal
