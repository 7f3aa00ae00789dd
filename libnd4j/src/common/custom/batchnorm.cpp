#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

bool scales(const OpCall& call) { return call.arguments.integer(0, "whether to scale") != 0; }
bool shifts(const OpCall& call) { return call.arguments.integer(1, "whether to shift") != 0; }

Dims axes_of(const OpCall& call) {
  std::vector<Index> axes = call.list(call.inputs.size(), "the axes", 2);
  if (axes.empty()) axes.push_back(-1);
  const int rank = call.inputs[0].rank();
  Dims resolved = resolve_axes(axes, rank);
  std::ranges::sort(resolved);
  return resolved;
}

/// With the input's rank, and a length of 1 along the axes that it does not span.
View statistic(const OpCall& call, std::size_t input) {
  const View& x = call.inputs[0];
  View view = call.inputs[input];
  conform(view, reduced_shape(x.shape, other_axes(axes_of(call), x.rank()), true),
          "the mean, the variance, the gain and the offset each");
  return view;
}

OutputSpecs infer(const OpCall& call) {
  require_floating(call.inputs[0].type, "the input");
  const int inputs = 3 + (scales(call) ? 1 : 0) + (shifts(call) ? 1 : 0);
  require_input_count(std::ssize(call.inputs), inputs, inputs);
  if (!(call.arguments.real_or(0, -1) >= 0))
    fail(ND4J_STATUS_BAD_EPSILON, "floating argument 0 (epsilon) must be given, and not negative");
  for (int input = 1; input < inputs; ++input) statistic(call, input);
  return {{call.inputs[0].type, call.inputs[0].shape}};
}

void run(const OpCall& call, Outputs outputs) {
  const View& z = outputs[0];
  const DataType type = compute_type(z.type);
  const Array factor = copy_of(statistic(call, 2), type);
  apply_scalar(ElementOp::kAdd, factor, call.arguments.reals[0], factor);
  apply_unary(ElementOp::kRsqrt, factor, factor);
  if (scales(call)) apply_binary(ElementOp::kMultiply, factor, statistic(call, 3), factor);
  const Array offset =
      shifts(call) ? copy_of(statistic(call, call.inputs.size() - 1), type) : Array();
  // A narrow type is rounded once, at the end.
  const Array wide = type == z.type ? Array(z, nullptr) : allocate(type, z.shape);
  apply_binary(ElementOp::kSubtract, call.inputs[0], statistic(call, 1), wide);
  apply_binary(ElementOp::kMultiply, wide, factor, wide);
  if (shifts(call)) apply_binary(ElementOp::kAdd, wide, offset, wide);
  assign(wide, z);
}

const Registration kBatchNorm({.name = "batchnorm",
                               .min_inputs = 3,
                               .max_inputs = 5,
                               .required_integers = 2,
                               .in_place = true,
                               .infer = infer,
                               .run = run});

}  // namespace
}  // namespace sd::internal
