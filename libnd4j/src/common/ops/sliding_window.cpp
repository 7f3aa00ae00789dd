#include "common/ops/sliding_window.h"

#include "common/ops/elementwise.h"

namespace sd::internal {

SlidingWindow::SlidingWindow(const View& input, int sides, const Arguments& arguments,
                             int layout_argument, std::array<Index, kMaxSides> default_kernel)
    : side_count_(sides), channels_last_(arguments.integer_or(layout_argument, 0) != 0) {
  if (input.rank() != 2 + sides) fail(ND4J_STATUS_BAD_RANK, "the input must have rank ", 2 + sides);
  images_ = channels_first(input);
  for (int side = 0; side < sides; ++side)
    sides_[side] = measure_side(arguments, side, default_kernel[side]);
}

WindowSide SlidingWindow::measure_side(const Arguments& arguments, int side,
                                       Index default_kernel) const {
  const Index extent = images_.shape[2 + side];
  const Index given_kernel = arguments.integer(side, "a kernel size");
  const Index kernel = given_kernel > 0 ? given_kernel : default_kernel;
  const Index stride = arguments.integer_or(side_count_ + side, 1);
  const Index padding = arguments.integer_or(2 * side_count_ + side, 0);
  const Index dilation = arguments.integer_or(3 * side_count_ + side, 1);
  const Index same = arguments.integer_or(count_arguments(side_count_) - 1, 0);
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
  if (!channels_last_) return view;
  Dims order = all_axes(view.rank() - 1);
  order.insert(1, view.rank() - 1);
  return permuted(view, order);
}

bool SlidingWindow::is_padded() const {
  return std::ranges::any_of(sides_, [](const WindowSide& side) { return side.after != 0; });
}

Dims SlidingWindow::output_shape(Index channels) const {
  Dims shape{images_.shape[0]};
  for (int side = 0; side < side_count_; ++side) shape.push_back(sides_[side].outputs);
  shape.insert(channels_last_ ? shape.size() : 1, channels);
  return shape;
}

Array SlidingWindow::windows(const View& images, double padding) const {
  Array result{images, nullptr};
  if (is_padded()) {
    Dims shape{images.shape[0]};
    for (int side = 0; side < side_count_; ++side)
      shape.push_back(images.shape[2 + side] + sides_[side].before + sides_[side].after);
    shape.insert(channels_last_ ? shape.size() : 1, images.shape[1]);
    const Array padded = allocate(images.type, shape);
    result = {channels_first(padded), padded.storage};
    View inside = result;
    for (int side = 0; side < side_count_; ++side)
      inside = sliced(inside, 2 + side, sides_[side].before, images.shape[2 + side]);
    fill(padded, padding);
    assign(images, inside);
  }
  for (int side = 0; side < side_count_; ++side) {
    const WindowSide& along = sides_[side];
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
