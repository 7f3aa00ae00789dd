#pragma once

#include <array>

#include "common/ops/custom_op.h"

namespace sd::internal {

/// The geometry that convolution and pooling share, from their first nine integer arguments:
/// kernel, stride, padding and dilation, each for height and width, then "same" mode.
class SlidingWindow {
 public:
  /// Integer argument `layout_argument` is 1 for NHWC. `default_kernel` stands in for a kernel
  /// size that is given as 0 or less.
  SlidingWindow(const View& input, const Arguments& arguments, int layout_argument,
                std::array<Index, 2> default_kernel = {});

  bool channels_last() const { return channels_last_; }
  View channels_first(const View& view) const;
  /// The input as NCHW.
  const View& images() const { return images_; }
  Index kernel(int side) const { return sides_[side].kernel; }
  bool is_padded() const;

  /// In the input's layout.
  Dims output_shape(Index channels) const;

  /// NCHW `images` as [image, channel, row, column, kernel row, kernel column].
  Array windows(const View& images, double padding) const;

 private:
  struct Side {
    Index kernel;
    Index stride;
    Index dilation;
    Index before;
    Index after;
    Index outputs;
  };

  static Side measure_side(const Arguments& arguments, int side, Index extent,
                           Index default_kernel);

  bool channels_last_;
  View images_;
  std::array<Side, 2> sides_{};
};

}  // namespace sd::internal
