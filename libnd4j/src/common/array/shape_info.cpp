#include "common/array/shape_info.h"

#include <cmath>

namespace sd::internal {
namespace {

constexpr Index bit(int position) { return Index{1} << position; }

constexpr Index kEmptyBit = bit(3);
constexpr Index kTypeMask = bit(25) - bit(9);
// In elements. Keeps every product of a stride, an extent and an element size within 64 bits.
constexpr double kMaxReach = 0x1p57;

constexpr Index type_bits(DataType type) {
  switch (type) {
    case BFLOAT16:
      return bit(11);
    case HALF:
      return bit(12);
    case FLOAT32:
      return bit(13);
    case DOUBLE:
      return bit(14);
    case INT8:
      return bit(15);
    case UINT8:
      return bit(15) | bit(23);
    case INT32:
      return bit(17);
    case INT64:
      return bit(18);
    default:
      return bit(19);
  }
}

DataType type_from_bits(Index extras, const char* what) {
  for (const DataType type : kDataTypes) {
    if ((extras & kTypeMask) == type_bits(type)) return type;
  }
  fail(ND4J_STATUS_BAD_INPUT, "the shapeInfo of ", what,
       " names no supported data type: its type bits are ", extras);
}

/// So small that the products of two, summed over every axis, stay within `kMaxReach`.
constexpr bool is_small(Index value) { return static_cast<Nd4jULong>(value) < bit(26); }

/// Refuses a view that could overflow, and gives an empty one harmless strides.
[[gnu::noinline]] void check_unusual(View& view, bool marked_empty, const char* what) {
  check_shape(view.shape);
  if (view.empty() || marked_empty) {
    view = dense_view(nullptr, view.type, view.empty() ? view.shape : Dims{0});
    return;
  }
  // In floating point, which cannot overflow.
  double reach = 0;
  for (int axis = 0; axis < view.rank(); ++axis)
    reach +=
        static_cast<double>(view.shape[axis]) * std::abs(static_cast<double>(view.strides[axis]));
  if (reach >= kMaxReach)
    fail(ND4J_STATUS_BAD_LENGTH, "the strides ", view.strides, " of ", what, " overflow");
}

}  // namespace

View decode_shape_info(const Index* info, const char* what) {
  if (info == nullptr) fail(ND4J_STATUS_BAD_INPUT, "the shapeInfo of ", what, " is null");
  check_rank(info[0]);
  const auto rank = static_cast<int>(info[0]);
  const Index extras = info[2 * rank + 1];
  View view;
  view.type = type_from_bits(extras, what);
  view.shape.resize(rank);
  view.strides.resize(rank);
  // Only if a value is zero, negative or huge does the view need the careful checks.
  Index length = 1;
  bool is_plain = (extras & kEmptyBit) == 0;
  for (int axis = 0; axis < rank; ++axis) {
    const Index extent = info[1 + axis];
    const Index stride = extent > 1 ? info[1 + rank + axis] : 1;
    view.shape[axis] = extent;
    view.strides[axis] = stride;
    if (extent > 0 && is_small(extent | stride | length)) {
      length *= extent;
    } else {
      is_plain = false;
    }
  }
  if (!is_plain) check_unusual(view, (extras & kEmptyBit) != 0, what);
  return view;
}

char order_of(const View& view) { return !is_dense(view, 'c') && is_dense(view, 'f') ? 'f' : 'c'; }

ShapeInfo encode_shape_info(const View& view) {
  const char order = order_of(view);
  return encode_shape_info(view, order, is_dense(view, order) ? 1 : 0, view.empty());
}

ShapeInfo encode_shape_info(const View& view, char order, Index elementwise_stride, bool empty) {
  ShapeInfo info{view.rank()};
  info.insert(info.end(), view.shape.begin(), view.shape.end());
  info.insert(info.end(), view.strides.begin(), view.strides.end());
  info.push_back(type_bits(view.type) | (empty ? kEmptyBit : 0));
  info.push_back(elementwise_stride);
  info.push_back(order);
  return info;
}

}  // namespace sd::internal
