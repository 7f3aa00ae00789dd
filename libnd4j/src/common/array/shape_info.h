// ND4J's shapeInfo: rank, shape, strides, type bits, element-wise stride, order.
#pragma once

#include <vector>

#include "common/array/view.h"

namespace sd::internal {

using ShapeInfo = std::vector<Index>;

constexpr int shape_info_length(int rank) { return 2 * rank + 4; }

/// A view with no data yet. The stored element-wise stride and order are never trusted: the strides
/// say the same, and cannot go stale.
View decode_shape_info(const Index* info, const char* what);

/// 'f' only where the view is dense in that order and not in C order.
char order_of(const View& view);

ShapeInfo encode_shape_info(const View& view);
ShapeInfo encode_shape_info(const View& view, char order, Index elementwise_stride, bool empty);

}  // namespace sd::internal
