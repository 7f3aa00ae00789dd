#include "common/array/view.h"

#include <cstdlib>
#include <utility>
#include <vector>

namespace sd::internal {
namespace {

bool repeats_an_offset(const View& view, const Dims& axes) {
  std::vector<Index> offsets{0};
  for (const Index axis : axes) {
    const Index known = std::ssize(offsets);
    for (Index i = 0; i < known * (view.shape[axis] - 1); ++i)
      offsets.push_back(offsets[i] + view.strides[axis]);
  }
  std::ranges::sort(offsets);
  return std::ranges::adjacent_find(offsets) != offsets.end();
}

}  // namespace

std::string to_text(const View& view) { return concat(view.type, view.shape); }

View dense_view(void* data, DataType type, const Dims& shape, char order) {
  return {static_cast<std::byte*>(data), nullptr, type, shape, dense_strides(shape, order)};
}

bool is_dense(const View& view, char order) {
  if (view.empty()) return true;
  const Dims dense = dense_strides(view.shape, order);
  for (int axis = 0; axis < view.rank(); ++axis) {
    if (view.shape[axis] != 1 && view.strides[axis] != dense[axis]) return false;
  }
  return true;
}

View permuted(const View& view, const Dims& axes) {
  return with_layout(view, select(view.shape, axes), select(view.strides, axes));
}

View with_axes_swapped(View view, int a, int b) {
  std::swap(view.shape[a], view.shape[b]);
  std::swap(view.strides[a], view.strides[b]);
  return view;
}

View with_axes_last(const View& view, const Dims& axes) {
  Dims order = other_axes(axes, view.rank());
  order.append(axes);
  return permuted(view, order);
}

View with_new_axis(View view, int axis, Index extent) {
  view.shape.insert(axis, extent);
  view.strides.insert(axis, 0);
  return view;
}

View sliced(View view, int axis, Index start, Index count, Index step) {
  view.shape[axis] = count;
  if (view.empty()) return view;
  view.data += start * view.strides[axis] * size_of(view.type);
  if (count > 1) view.strides[axis] *= step;
  return view;
}

View reversed(const View& view, int axis) {
  return sliced(view, axis, view.shape[axis] - 1, view.shape[axis], -1);
}

View indexed(const View& view, int axis, Index position) {
  View result = sliced(view, axis, position, 1);
  result.shape.erase(axis);
  result.strides.erase(axis);
  return result;
}

View take_point(const View& view, int axis, Index position) {
  const Index extent = view.shape[axis];
  const Index resolved = position < 0 && position >= -extent ? position + extent : position;
  require_index(resolved, extent);
  return indexed(view, axis, resolved);
}

View take_interval(const View& view, int axis, Index start, Index end, Index stride) {
  const Index extent = view.shape[axis];
  const Index lowest = stride > 0 ? 0 : -1;
  const auto resolve = [&](Index bound) {
    return std::clamp(bound < 0 ? bound + extent : bound, lowest, extent + lowest);
  };
  const Index distance = resolve(end) - resolve(start);
  const bool any = stride > 0 ? distance > 0 : distance < 0;
  return sliced(view, axis, resolve(start), any ? divide_rounding_up(distance, stride) : 0, stride);
}

View broadcast_to(const View& view, const Dims& shape) {
  View result = with_layout(view, shape, Dims::filled(shape.size(), 0));
  const int added = shape.size() - view.rank();
  for (int axis = 0; axis < view.rank(); ++axis) {
    if (added < 0 || (view.shape[axis] != 1 && view.shape[axis] != shape[added + axis])) {
      fail(ND4J_STATUS_BAD_SHAPE, "shape ", view.shape, " does not broadcast to ", shape);
    }
    if (view.shape[axis] != 1) result.strides[added + axis] = view.strides[axis];
  }
  return result;
}

View spread_along(View view, const Dims& axes, const Dims& shape, const char* what) {
  conform(view, select(shape, axes), what);
  View result = with_layout(view, shape, Dims::filled(shape.size(), 0));
  for (int i = 0; i < axes.size(); ++i) result.strides[axes[i]] = view.strides[i];
  return result;
}

std::optional<View> reshaped(const View& view, const Dims& shape) {
  View result = with_layout(view, shape, dense_strides(shape));
  if (view.empty()) return result;
  // From the last axis on, each new extent is cut from a run of evenly spaced elements, and the run
  // takes in old axes until it divides.
  int source = view.rank() - 1;
  Index run = 1;
  Index step = 1;
  for (int axis = shape.size() - 1; axis >= 0; --axis) {
    for (; run % shape[axis] != 0; --source) {
      if (view.shape[source] == 1) continue;
      if (run == 1) step = view.strides[source];
      if (view.strides[source] != step * run) return std::nullopt;
      run *= view.shape[source];
    }
    result.strides[axis] = step;
    step *= shape[axis];
    run /= shape[axis];
  }
  return result;
}

void change_unit_axes(View& view, const Dims& shape, const char* what) {
  // ND4J gives an empty array rank 0 where it has no shape to give, which reads as [0] here.
  const bool both_empty = view.shape == Dims{0} && length_of(shape) == 0;
  if (!both_empty && !same_apart_from_unit_axes(view.shape, shape)) {
    fail(ND4J_STATUS_BAD_SHAPE, what, " must have shape ", shape, ", not ", view.shape);
  }
  view = *reshaped(view, shape);
}

void require_distinct_elements(const View& view) {
  if (view.empty()) return;
  Dims axes;
  for (int axis = 0; axis < view.rank(); ++axis) {
    if (view.shape[axis] == 1) continue;
    if (view.strides[axis] == 0)
      fail(ND4J_STATUS_BAD_OUTPUT, "the result is a broadcast view: axis ", axis, " has stride 0");
    axes.push_back(axis);
  }
  const auto distance = [&](Index axis) { return std::abs(view.strides[axis]); };
  std::ranges::sort(axes, std::less(), distance);
  // An axis that steps over all the nearer ones is safe. The others may still interleave cleanly.
  int interleaved = 0;
  bool is_crowded = false;
  Index span = 1;
  Index length = 1;
  for (int i = 0; i < axes.size(); ++i) {
    if (distance(axes[i]) < span) interleaved = i + 1;
    span += (view.shape[axes[i]] - 1) * distance(axes[i]);
    length *= view.shape[axes[i]];
    is_crowded = is_crowded || length > span;
  }
  if (is_crowded || (interleaved != 0 && repeats_an_offset(view, axes.first(interleaved)))) {
    fail(ND4J_STATUS_BAD_OUTPUT, "the result overlaps itself: shape ", view.shape, " has strides ",
         view.strides);
  }
}

}  // namespace sd::internal
