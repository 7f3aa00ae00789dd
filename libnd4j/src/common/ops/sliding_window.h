#pragma once

#include <array>

#include "common/array/window_side.h"
#include "common/ops/custom_op.h"

namespace sd::internal {

/// The geometry that convolution and pooling share, from their first integer arguments: kernel,
/// stride, padding and dilation, each for every side of an image or a volume, then "same" mode.
class SlidingWindow {
 public:
  static constexpr int kMaxSides = 3;

  static constexpr int count_arguments(int sides) { return 4 * sides + 1; }

  /// Integer argument `layout_argument` is 1 for NHWC. `default_kernel` stands in for a kernel
  /// size that is given as 0 or less.
  SlidingWindow(const View& input, int sides, const Arguments& arguments, int layout_argument,
                std::array<Index, kMaxSides> default_kernel = {});

  bool channels_last() const { return channels_last_; }
  View channels_first(const View& view) const;
  /// The input as NCHW.
  const View& images() const { return images_; }
  const WindowSide& side(int number) const { return sides_[number]; }
  bool is_padded() const;

  /// In the input's layout.
  Dims output_shape(Index channels) const;

  /// NCHW `images` as [image, channel, row, column, kernel row, kernel column].
  Array windows(const View& images, double padding) const;

 private:
  WindowSide measure_side(const Arguments& arguments, int side, Index default_kernel) const;

  int side_count_;
  bool channels_last_;
  View images_;
  std::array<WindowSide, kMaxSides> sides_{};
};

}  // namespace sd::internal
