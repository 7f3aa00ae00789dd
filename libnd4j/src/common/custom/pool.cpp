#include <limits>

#include "common/ops/elementwise.h"
#include "common/ops/reductions.h"
#include "common/ops/registry.h"
#include "common/ops/sliding_window.h"

namespace sd::internal {
namespace {

/// The divisor mode and the layout follow the arguments of the window.
Index divisor_mode(const OpCall& call, int sides) {
  return call.arguments.integer_or(SlidingWindow::count_arguments(sides), 0);
}

SlidingWindow window_of(const OpCall& call, int sides) {
  return {call.inputs[0], sides, call.arguments, SlidingWindow::count_arguments(sides) + 1};
}

OutputSpecs infer_max(const OpCall& call, int sides) {
  const SlidingWindow window = window_of(call, sides);
  return {{call.inputs[0].type, window.output_shape(window.images().shape[1])}};
}

OutputSpecs infer_average(const OpCall& call, int sides) {
  require_floating(call.inputs[0].type, "the input");
  const Index divisor = divisor_mode(call, sides);
  if (divisor != 0 && divisor != 1) {
    fail(ND4J_STATUS_BAD_ARGUMENTS, "divisor mode ", divisor,
         " is not 0 (leave padding out) or 1 (count it)");
  }
  return infer_max(call, sides);
}

void pool(ReduceOp op, const SlidingWindow& window, const View& images, double padding,
          const View& z) {
  const Array windows = window.windows(images, padding);
  reduce(op, windows, all_axes(windows.rank()).from(z.rank()), z);
}

void run_max(const OpCall& call, int sides, const View& output) {
  const SlidingWindow window = window_of(call, sides);
  const double lowest = output.type == BOOL ? 0 : -std::numeric_limits<double>::infinity();
  pool(ReduceOp::kMax, window, window.images(), lowest, window.channels_first(output));
}

/// The shape of one channel of one image.
Dims plane_of(Dims shape) {
  shape[0] = shape[1] = 1;
  return shape;
}

void run_average(const OpCall& call, int sides, const View& output) {
  const SlidingWindow window = window_of(call, sides);
  const View& images = window.images();
  const View z = window.channels_first(output);
  pool(ReduceOp::kMean, window, images, 0, z);
  if (divisor_mode(call, sides) == 1 || !window.is_padded()) return;
  // Pooling an image of ones gives the share of each window that is not padding.
  double one = 1;
  const Array shares = allocate(compute_type(z.type), plane_of(z.shape));
  pool(ReduceOp::kMean, window, broadcast_to(scalar_view(one), plane_of(images.shape)), 0, shares);
  apply_binary(ElementOp::kDivide, z, shares, z);
}

CustomOp pooling(std::string_view name, int sides, decltype(&infer_max) infer,
                 decltype(&run_max) run) {
  const auto run_unless_empty = [=](const OpCall& call, Outputs outputs) {
    if (!outputs[0].empty()) run(call, sides, outputs[0]);
  };
  return {.name = name,
          .required_integers = SlidingWindow::count_arguments(sides),
          .infer = [=](const OpCall& call) { return infer(call, sides); },
          .run = run_unless_empty};
}

const Registration kMax2d(pooling("maxpool2d", 2, infer_max, run_max));
const Registration kMax3d(pooling("maxpool3dnew", 3, infer_max, run_max));
const Registration kAverage2d(pooling("avgpool2d", 2, infer_average, run_average));
const Registration kAverage3d(pooling("avgpool3dnew", 3, infer_average, run_average));

}  // namespace
}  // namespace sd::internal
