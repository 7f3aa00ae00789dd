#pragma once

#include "common/backend.h"
#include "common/ops/elementwise.h"

namespace sd::internal {

/// Calls `body(x_rows, z_rows)` with `axes` merged into one last axis, through a copy if the
/// strides do not allow that. The two may then be the same. Does nothing for empty arrays.
template <class Body>
void as_rows(const View& x, const Dims& axes, const View& z, const Body& body) {
  if (x.empty()) return;
  Dims shape = reduced_shape(x.shape, axes, false);
  shape.push_back(length_of(select(x.shape, axes)));
  const View source = with_axes_last(x, axes);
  write_as_shape(with_axes_last(z, axes), shape, [&](const View& z_rows) {
    if (const auto x_rows = reshaped(source, shape)) return body(*x_rows, z_rows);
    if (x.type != z.type) return body(as_shape(source, shape), z_rows);
    assign(source, *reshaped(z_rows, source.shape));
    body(z_rows, z_rows);
  });
}

}  // namespace sd::internal
