#include <limits>

#include "common/ops/elementwise.h"
#include "common/ops/reductions.h"
#include "common/ops/registry.h"
#include "common/ops/sliding_window.h"

namespace sd::internal {
namespace {

constexpr int kDivisorArgument = 9;
constexpr int kLayoutArgument = 10;

SlidingWindow window_of(const OpCall& call) {
  return {call.inputs[0], call.arguments, kLayoutArgument};
}

OutputSpecs infer_max(const OpCall& call) {
  const SlidingWindow window = window_of(call);
  return {{call.inputs[0].type, window.output_shape(window.images().shape[1])}};
}

OutputSpecs infer_average(const OpCall& call) {
  require_floating(call.inputs[0].type, "the input");
  const Index divisor = call.arguments.integer_or(kDivisorArgument, 0);
  if (divisor != 0 && divisor != 1) {
    fail(ND4J_STATUS_BAD_ARGUMENTS, "divisor mode ", divisor,
         " is not 0 (leave padding out) or 1 (count it)");
  }
  return infer_max(call);
}

void pool(ReduceOp op, const SlidingWindow& window, const View& images, double padding,
          const View& z) {
  reduce(op, window.windows(images, padding), {4, 5}, z);
}

void run_max(const OpCall& call, Outputs outputs) {
  if (outputs[0].empty()) return;
  const SlidingWindow window = window_of(call);
  const double lowest = outputs[0].type == BOOL ? 0 : -std::numeric_limits<double>::infinity();
  pool(ReduceOp::kMax, window, window.images(), lowest, window.channels_first(outputs[0]));
}

void run_average(const OpCall& call, Outputs outputs) {
  if (outputs[0].empty()) return;
  const SlidingWindow window = window_of(call);
  const View& images = window.images();
  const View z = window.channels_first(outputs[0]);
  pool(ReduceOp::kMean, window, images, 0, z);
  if (call.arguments.integer_or(kDivisorArgument, 0) == 1 || !window.is_padded()) return;
  // Pooling an image of ones gives the share of each window that is not padding.
  double one = 1;
  const Array shares = allocate(compute_type(z.type), {1, 1, z.shape[2], z.shape[3]});
  pool(ReduceOp::kMean, window,
       broadcast_to(scalar_view(one), {1, 1, images.shape[2], images.shape[3]}), 0, shares);
  apply_binary(ElementOp::kDivide, z, shares, z);
}

const Registration kMaxPool(
    {.name = "maxpool2d", .required_integers = 9, .infer = infer_max, .run = run_max});
const Registration kAveragePool(
    {.name = "avgpool2d", .required_integers = 9, .infer = infer_average, .run = run_average});

}  // namespace
}  // namespace sd::internal
