// The bridge between the public classes and the library's own arrays and ops.
#pragma once

#include "array/NDArray.h"
#include "array/ResultSet.h"
#include "common/ops/custom_op.h"

namespace sd::internal {

struct Access {
  static const Array& array(const NDArray& handle) { return *handle.array_; }
  static NDArray wrap(const Array& array) { return NDArray(std::make_shared<const Array>(array)); }
  /// `view` must lie in the memory of `owner`.
  static NDArray view_of(const NDArray& owner, const View& view) {
    return wrap({view, owner.array_->storage});
  }
};

inline Dims checked_shape(const std::vector<Index>& extents) {
  check_rank(std::ssize(extents));
  const Dims shape(extents);
  check_shape(shape);
  return shape;
}

std::vector<View> views_of(const std::vector<NDArray>& arrays);

/// Runs a custom op into new arrays.
ResultSet evaluate(const CustomOp& op, const std::vector<NDArray>& inputs,
                   const Arguments& arguments);

}  // namespace sd::internal
