#include "common/ops/sliding_window.h"

#include "common/ops/elementwise.h"

namespace sd::internal {

SlidingWindow::SlidingWindow(const View& input, const Arguments& arguments, int layout_argument,
                             std::array<Index, 2> default_kernel)
    : channels_last_(arguments.integer_or(layout_argument, 0) != 0) {
  if (input.rank() != 4) fail(ND4J_STATUS_BAD_RANK, "the input must have rank 4");
  images_ = channels_first(input);
  for (const int side : {0, 1})
    sides_[side] = measure_side(arguments, side, images_.shape[2 + side], default_kernel[side]);
}

SlidingWindow::Side SlidingWindow::measure_side(const Arguments& arguments, int side, Index extent,
                                                Index default_kernel) {
  const Index given_kernel = arguments.integer(side, "a kernel size");
  const Index kernel = given_kernel > 0 ? given_kernel : default_kernel;
  const Index stride = arguments.integer_or(2 + side, 1);
  const Index padding = arguments.integer_or(4 + side, 0);
  const Index dilation = arguments.integer_or(6 + side, 1);
  const Index same = arguments.integer_or(8, 0);
  if (kernel < 1 || stride < 1 || dilation < 1 || padding < 0) {
    fail(ND4J_STATUS_BAD_ARGUMENTS, "kernel ", kernel, ", stride ", stride, " and dilation ",
         dilation, " must be positive, and padding ", padding, " not negative");
  }
  if (same != 0 && same != 1)
    fail(ND4J_STATUS_BAD_ARGUMENTS, "padding mode ", same, " is not 0 (as given) or 1 (same)");
  const Index span = checked_add(checked_multiply(kernel - 1, dilation), 1);
  if (same == 1) {
    const Index outputs = divide_rounding_up(extent, stride);
    const Index total =
        outputs == 0 ? 0 : std::max<Index>(checked_add((outputs - 1) * stride, span) - extent, 0);
    checked_add(extent, total);
    return {kernel, stride, dilation, total / 2, total - total / 2, outputs};
  }
  const Index padded = checked_add(extent, checked_multiply(padding, 2));
  if (span > padded)
    fail(ND4J_STATUS_BAD_SHAPE, "a window of ", span, " does not fit a padded side of ", padded);
  return {kernel, stride, dilation, padding, padding, (padded - span) / stride + 1};
}

View SlidingWindow::channels_first(const View& view) const {
  return channels_last_ ? permuted(view, {0, 3, 1, 2}) : view;
}

bool SlidingWindow::is_padded() const { return sides_[0].after != 0 || sides_[1].after != 0; }

Dims SlidingWindow::output_shape(Index channels) const {
  Dims shape{images_.shape[0], sides_[0].outputs, sides_[1].outputs};
  shape.insert(channels_last_ ? 3 : 1, channels);
  return shape;
}

Array SlidingWindow::windows(const View& images, double padding) const {
  Array result{images, nullptr};
  if (is_padded()) {
    Dims shape = images.shape;
    for (const int side : {0, 1}) shape[2 + side] += sides_[side].before + sides_[side].after;
    const Array padded =
        allocate(images.type, channels_last_ ? select(shape, {0, 2, 3, 1}) : shape);
    result = {channels_first(padded), padded.storage};
    fill(padded, padding);
    assign(images, sliced(sliced(result, 2, sides_[0].before, images.shape[2]), 3, sides_[1].before,
                          images.shape[3]));
  }
  for (const int side : {0, 1}) {
    const Side& along = sides_[side];
    const Index step = result.strides[2 + side];
    result.shape[2 + side] = along.outputs;
    result.strides[2 + side] = along.outputs > 1 ? step * along.stride : 0;
    result.shape.push_back(along.kernel);
    result.strides.push_back(along.kernel > 1 ? step * along.dilation : 0);
  }
  check_shape(result.shape);
  return result;
}

}  // namespace sd::internal
