#include "common/ops/elementwise.h"
#include "common/ops/registry.h"
#include "common/ops/rows.h"

namespace sd::internal {
namespace {

Dims axes_of(const OpCall& call) {
  const int rank = call.inputs[0].rank();
  return call.arguments.integers.empty() ? Dims{resolve_axis(-1, rank)}
                                         : resolve_reduction_axes(call.arguments.integers, rank);
}

/// A gain or bias spans the normalised axes, as in PyTorch. It spans ND4J's channel axis if it does
/// not fit those, or if it is a vector and the boolean argument says where the channels are.
Dims spanned_axes(const OpCall& call, int input) {
  const View& x = call.inputs[0];
  const View& weights = call.inputs[input];
  const Dims axes = axes_of(call);
  const bool fits = same_apart_from_unit_axes(weights.shape, select(x.shape, axes));
  if (weights.rank() == 1 && x.rank() > 1 && (!fits || !call.arguments.flags.empty())) {
    return {call.arguments.flag_or(0, true) ? 1 : x.rank() - 1};
  }
  return axes;
}

View spread(const OpCall& call, int input) {
  return spread_along(call.inputs[input], spanned_axes(call, input), call.inputs[0].shape,
                      input == 1 ? "the gain" : "the bias");
}

OutputSpecs infer(const OpCall& call) {
  require_floating(call.inputs[0].type, "the input");
  if (!(call.arguments.real_or(0, 0) >= 0))
    fail(ND4J_STATUS_BAD_EPSILON, "epsilon must be 0 or more");
  for (int input = 1; input < std::ssize(call.inputs); ++input) spread(call, input);
  return {{call.inputs[0].type, call.inputs[0].shape}};
}

/// Applies the inputs before `end`, and a neutral gain or bias in place of the others.
void standardize(const OpCall& call, int end, const View& z) {
  as_rows(call.inputs[0], axes_of(call), z, [&](const View& from, const View& to) {
    const Dims row{from.shape.back()};
    const auto weights = [&](int input, double& neutral) {
      return as_shape(input < end ? call.inputs[input] : broadcast_to(scalar_view(neutral), row),
                      row);
    };
    double one = 1;
    double zero = -0.0;
    backend::standardize(from, weights(1, one), weights(2, zero), to, call.arguments.real_or(0, 0));
  });
}

void run(const OpCall& call, Outputs outputs) {
  const View& z = outputs[0];
  const auto end = static_cast<int>(call.inputs.size());
  if (spanned_axes(call, 1) == axes_of(call) && spanned_axes(call, end - 1) == axes_of(call)) {
    return standardize(call, end, z);
  }
  // A 16-bit result is rounded once, at the end.
  const Array work =
      z.type == compute_type(z.type) ? Array{z, nullptr} : allocate(compute_type(z.type), z.shape);
  standardize(call, 1, work);
  apply_binary(ElementOp::kMultiply, work, spread(call, 1), work);
  if (end == 3) apply_binary(ElementOp::kAdd, work, spread(call, 2), work);
  assign(work, z);
}

const Registration kLayerNorm(
    {.name = "layer_norm", .min_inputs = 2, .max_inputs = 3, .infer = infer, .run = run});

}  // namespace
}  // namespace sd::internal
