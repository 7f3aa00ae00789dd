#include "common/backend.h"
#include "common/ops/elementwise.h"
#include "common/ops/matrix_product.h"
#include "common/ops/reductions.h"
#include "common/ops/registry.h"
#include "common/ops/sliding_window.h"

namespace sd::internal {
namespace {

constexpr int kLayoutArgument = 9;
constexpr int kWeightLayoutArgument = 10;

/// As [input channels, height, width, output channels].
View weights_of(const OpCall& call) {
  const View& weights = call.inputs[1];
  if (weights.rank() != 4) fail(ND4J_STATUS_BAD_RANK, "the weights must have rank 4");
  switch (const Index layout = call.arguments.integer_or(kWeightLayoutArgument, 0)) {
    case 0:
      return permuted(weights, {2, 0, 1, 3});
    case 1:
      return permuted(weights, {1, 2, 3, 0});
    case 2:
      return permuted(weights, {3, 1, 2, 0});
    default:
      fail(ND4J_STATUS_BAD_ARGUMENTS, "weight layout ", layout,
           " is not 0 (HWIO), 1 (OIHW) or 2 (OHWI)");
  }
}

SlidingWindow window_of(const OpCall& call, const View& weights) {
  return {call.inputs[0], 2, call.arguments, kLayoutArgument, {weights.shape[1], weights.shape[2]}};
}

/// In a depthwise convolution, each input channel has the weights' output channels to itself.
template <bool kDepthwise>
OutputSpecs infer(const OpCall& call) {
  require_floating(call.inputs[0].type, "the input");
  const View weights = weights_of(call);
  const SlidingWindow window = window_of(call, weights);
  const Dims expected{window.images().shape[1], window.side(0).kernel, window.side(1).kernel};
  if (weights.shape.first(3) != expected) {
    fail(ND4J_STATUS_BAD_SHAPE, "the weights' input channels, height and width must be ", expected,
         ", not ", weights.shape.first(3));
  }
  const Index channels = weights.shape[3] * (kDepthwise ? weights.shape[0] : 1);
  if (call.inputs.size() == 3 && !same_apart_from_unit_axes(call.inputs[2].shape, {channels})) {
    fail(ND4J_STATUS_BAD_BIAS, "the bias must have ", channels,
         " elements, one for each output channel");
  }
  return {{call.inputs[0].type, window.output_shape(channels)}};
}

View biases_of(const OpCall& call, Index channels, double& zero) {
  return call.inputs.size() == 3 ? spread_along(call.inputs[2], {0}, {channels}, "the bias")
                                 : broadcast_to(scalar_view(zero), {channels});
}

/// The windows as [image, position, tap], laid out in memory so that copying them runs along the
/// input's own innermost axis.
Array unfold(const View& windows, bool channels_last, DataType type) {
  const Dims& shape = windows.shape;
  const Index positions = shape[2] * shape[3];
  const Index taps = shape[1] * shape[4] * shape[5];
  const Array copy = copy_of(
      permuted(windows, channels_last ? Dims{0, 2, 3, 4, 5, 1} : Dims{0, 1, 4, 5, 2, 3}), type);
  if (channels_last) return {*reshaped(copy, {shape[0], positions, taps}), copy.storage};
  return {with_axes_swapped(*reshaped(copy, {shape[0], taps, positions}), 1, 2), copy.storage};
}

void run(const OpCall& call, Outputs outputs) {
  if (outputs[0].empty()) return;
  const View weights = weights_of(call);
  const SlidingWindow window = window_of(call, weights);
  const View z = window.channels_first(outputs[0]);
  const DataType type = backend::gemm_type(z.type);
  const Index taps = length_of(weights.shape.first(3));
  const Index positions = z.shape[2] * z.shape[3];
  const Array filters = as_shape(window.channels_last() ? permuted(weights, {1, 2, 0, 3}) : weights,
                                 {taps, z.shape[1]});
  double zero = 0;
  const bool has_bias = call.inputs.size() == 3;
  const View biases = biases_of(call, z.shape[1], zero);
  // Unfolding repeats no element of a window of 1 by 1, so there is nothing to save.
  const backend::Convolution direct =
      taps > weights.shape[0] ? backend::direct_convolution(z.type, z.shape[0] * positions, taps)
                              : nullptr;
  // Images are padded and unfolded a few at a time.
  const Index per_image = std::max<Index>(checked_multiply(taps, positions), 1);
  const Index group = std::max<Index>(backend::scratch_bytes() / size_of(type) / per_image, 1);
  for (Index first = 0; first < z.shape[0]; first += group) {
    const Index count = std::min(group, z.shape[0] - first);
    const Array windows = window.windows(sliced(window.images(), 0, first, count), 0);
    const auto write = [&](const View& c) {
      if (direct != nullptr) {
        const Dims order = window.channels_last() ? Dims{0, 2, 3, 4, 5, 1} : Dims{0, 2, 3, 1, 4, 5};
        return direct(permuted(windows, order), filters, biases, c);
      }
      if (has_bias) assign(biases, c);
      matrix_product(unfold(windows, window.channels_last(), type), filters, c, 1,
                     has_bias ? 1 : 0);
    };
    write_as_shape(with_axes_last(sliced(z, 0, first, count), {1}), {count, positions, z.shape[1]},
                   write);
  }
}

void run_depthwise(const OpCall& call, Outputs outputs) {
  if (outputs[0].empty()) return;
  const View weights = weights_of(call);
  const SlidingWindow window = window_of(call, weights);
  const View z = window.channels_first(outputs[0]);
  const backend::DepthwiseConvolution direct = backend::direct_depthwise_convolution(z.type);
  if (direct != nullptr && !window.images().empty()) {
    double zero = 0;
    return direct({window.images(), permuted(weights, {3, 0, 1, 2}),
                   biases_of(call, z.shape[1], zero), window.side(0), window.side(1), z});
  }
  // Each result is the dot product of a window and a filter, over views that repeat both.
  const Array windows = window.windows(window.images(), 0);
  // As [image, channel, filter, row, column, kernel row, kernel column].
  const View terms = with_new_axis(windows, 2, weights.shape[3]);
  check_shape(terms.shape);
  const View filters =
      spread_along(permuted(weights, {0, 3, 1, 2}), {1, 2, 5, 6}, terms.shape, "the weights");
  // A narrow type is rounded once, after the bias.
  const DataType type = compute_type(z.type);
  const Array sums = type == z.type ? Array(z, nullptr) : allocate(type, z.shape);
  measure_pairs(PairMeasure::kDot, terms, filters, {5, 6}, 0,
                *reshaped(sums, terms.shape.first(5)));
  if (call.inputs.size() == 2) return assign(sums, z);
  apply_binary(ElementOp::kAdd, sums, spread_along(call.inputs[2], {1}, z.shape, "the bias"), z);
}

const Registration kConv2d({.name = "conv2d",
                            .min_inputs = 2,
                            .max_inputs = 3,
                            .required_integers = 9,
                            .infer = infer<false>,
                            .run = run});
const Registration kDepthwise({.name = "depthwise_conv2d",
                               .min_inputs = 2,
                               .max_inputs = 3,
                               .required_integers = 9,
                               .infer = infer<true>,
                               .run = run_depthwise});

}  // namespace
}  // namespace sd::internal
