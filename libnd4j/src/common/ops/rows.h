#pragma once

#include "common/backend.h"
#include "common/ops/elementwise.h"

namespace sd::internal {

/// Calls `body(x_rows, z_rows)` with `axes` merged into one last axis, through copies if the
/// strides do not allow that. Does nothing for empty arrays.
template <class Body>
void as_rows(const View& x, const Dims& axes, const View& z, const Body& body) {
  if (x.empty()) return;
  Dims shape = reduced_shape(x.shape, axes, false);
  shape.push_back(length_of(select(x.shape, axes)));
  const Array x_rows = as_shape(with_axes_last(x, axes), shape);
  write_as_shape(with_axes_last(z, axes), shape, [&](const View& z_rows) { body(x_rows, z_rows); });
}

}  // namespace sd::internal
