#include "common/array/shape.h"

#include <limits>

namespace sd::internal {
namespace {

Dims without_unit_axes(const Dims& shape) {
  Dims kept;
  for (const Index extent : shape) {
    if (extent != 1) kept.push_back(extent);
  }
  return kept;
}

}  // namespace

std::string to_text(const Dims& dims) {
  std::string text = "[";
  for (int i = 0; i < dims.size(); ++i) text += concat(i == 0 ? "" : ", ", dims[i]);
  return text + "]";
}

void check_order(Index order) {
  if (order != 'c' && order != 'f') {
    fail(ND4J_STATUS_BAD_ORDER, "order ", order, " is neither 'c' (99) nor 'f' (102)");
  }
}

void check_shape(const Dims& shape) {
  check_rank(shape.size());
  Index length = 1;
  for (const Index extent : shape) {
    if (extent < 0) fail(ND4J_STATUS_BAD_SHAPE, "shape ", shape, " has a negative extent");
    // A zero must not hide the others: strides and reduced shapes multiply them without it.
    if (__builtin_mul_overflow(length, std::max<Index>(extent, 1), &length) ||
        length > kMaxLength) {
      fail(ND4J_STATUS_BAD_LENGTH, "shape ", shape, " overflows the limit of 2^59 elements");
    }
  }
}

Dims dense_strides(const Dims& shape, char order) {
  Dims strides = shape;
  Index step = 1;
  for (int i = 0; i < shape.size(); ++i) {
    const int axis = order == 'f' ? i : shape.size() - 1 - i;
    strides[axis] = step;
    step *= std::max<Index>(shape[axis], 1);
  }
  return strides;
}

Dims broadcast_shapes(const Dims& a, const Dims& b) {
  const bool a_is_longer = a.size() >= b.size();
  Dims result = a_is_longer ? a : b;
  const Dims& shorter = a_is_longer ? b : a;
  for (int i = 0; i < shorter.size(); ++i) {
    Index& extent = result[result.size() - shorter.size() + i];
    if (extent == 1) {
      extent = shorter[i];
    } else if (shorter[i] != 1 && shorter[i] != extent) {
      fail(ND4J_STATUS_BAD_SHAPE, "shapes ", a, " and ", b, " do not broadcast");
    }
  }
  return result;
}

Dims resolve_shape(std::span<const Index> extents, Index length) {
  check_rank(std::ssize(extents));
  Dims shape(extents);
  Index* unknown = std::find(shape.begin(), shape.end(), -1);
  if (unknown != shape.end()) *unknown = 1;
  if (shape.contains(-1))
    fail(ND4J_STATUS_BAD_SHAPE, "shape ", Dims(extents), " has more than one -1");
  check_shape(shape);
  const Index known = length_of(shape);
  if (unknown == shape.end() ? known != length : known == 0 || length % known != 0) {
    fail(ND4J_STATUS_BAD_SHAPE, "shape ", Dims(extents), " cannot hold ", length, " elements");
  }
  if (unknown != shape.end()) *unknown = length / known;
  return shape;
}

Dims resolve_permutation(std::span<const Index> axes, int rank) {
  Dims order = axes.empty() ? all_axes(rank) : resolve_axes(axes, rank);
  if (axes.empty()) std::reverse(order.begin(), order.end());
  if (order.size() != rank) {
    fail(ND4J_STATUS_BAD_DIMENSIONS, "the permutation ", order, " does not name all ", rank,
         " axes");
  }
  return order;
}

bool same_apart_from_unit_axes(const Dims& a, const Dims& b) {
  return without_unit_axes(a) == without_unit_axes(b);
}

int resolve_axis(Index axis, int rank) {
  if (axis < -rank || axis >= rank) {
    fail(ND4J_STATUS_BAD_DIMENSIONS, "axis ", axis, " is out of range for rank ", rank);
  }
  return static_cast<int>(axis < 0 ? axis + rank : axis);
}

Dims resolve_axes(std::span<const Index> axes, int rank) {
  Dims resolved;
  for (const Index given : axes) {
    const int axis = resolve_axis(given, rank);
    if (resolved.contains(axis)) fail(ND4J_STATUS_BAD_DIMENSIONS, "axis ", axis, " is repeated");
    resolved.push_back(axis);
  }
  return resolved;
}

Dims resolve_reduction_axes(std::span<const Index> axes, int rank) {
  if (axes.empty() || (axes.size() == 1 && axes[0] == std::numeric_limits<int>::max())) {
    return all_axes(rank);
  }
  Dims resolved = resolve_axes(axes, rank);
  std::sort(resolved.begin(), resolved.end());
  return resolved;
}

Dims all_axes(int rank) { return other_axes({}, rank); }

Dims other_axes(const Dims& axes, int rank) {
  Dims others;
  for (int axis = 0; axis < rank; ++axis) {
    if (!axes.contains(axis)) others.push_back(axis);
  }
  return others;
}

Dims select(const Dims& values, const Dims& axes) {
  Dims selected;
  for (const Index axis : axes) selected.push_back(values[axis]);
  return selected;
}

Dims reduced_shape(const Dims& shape, const Dims& axes, bool keep_axes) {
  if (!keep_axes) return select(shape, other_axes(axes, shape.size()));
  Dims reduced = shape;
  for (const Index axis : axes) reduced[axis] = 1;
  return reduced;
}

}  // namespace sd::internal
