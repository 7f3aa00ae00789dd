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

}  // namespace

View decode_shape_info(const Index* info, const char* what) {
  if (info == nullptr) fail(ND4J_STATUS_BAD_INPUT, "the shapeInfo of ", what, " is null");
  check_rank(info[0]);
  const auto rank = static_cast<int>(info[0]);
  const Index extras = info[2 * rank + 1];
  View view;
  view.type = type_from_bits(extras, what);
  // In floating point, which cannot overflow.
  double length = 1;
  double reach = 0;
  for (int axis = 0; axis < rank; ++axis) {
    const Index extent = info[1 + axis];
    const Index stride = extent > 1 ? info[1 + rank + axis] : 1;
    view.shape.push_back(extent);
    view.strides.push_back(stride);
    length *= static_cast<double>(std::max<Index>(extent, 0));
    reach += static_cast<double>(extent) * std::abs(static_cast<double>(stride));
  }
  if (length >= 1 && length < kMaxReach && reach < kMaxReach && (extras & kEmptyBit) == 0)
    return view;

  check_shape(view.shape);
  if (view.empty() || (extras & kEmptyBit) != 0) {
    view = dense_view(nullptr, view.type, view.empty() ? view.shape : Dims{0});
  } else if (reach >= kMaxReach) {
    fail(ND4J_STATUS_BAD_LENGTH, "the strides ", view.strides, " of ", what, " overflow");
  }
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
