#pragma once

#include "common/array/dims.h"

namespace sd::internal {

/// How a convolution's or a pooling's window slides along one side of an image.
struct WindowSide {
  Index kernel;
  Index stride;
  Index dilation;
  /// The padding.
  Index before;
  Index after;
  Index outputs;

  /// How many padded positions that many adjacent windows cover.
  Index span(Index windows) const { return (windows - 1) * stride + (kernel - 1) * dilation + 1; }
};

}  // namespace sd::internal
