#include "common/ops/reductions.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

Dims axes_of(const OpCall& call) {
  return resolve_reduction_axes(call.list(1, "the axes"), call.inputs[0].rank());
}

Dims result_shape(const OpCall& call) {
  return reduced_shape(call.inputs[0].shape, axes_of(call), call.arguments.flag_or(0, false));
}

OutputSpecs infer_same_type(const OpCall& call) {
  return {{call.inputs[0].type, result_shape(call)}};
}

OutputSpecs infer_fraction(const OpCall& call) {
  return {{floating_type(call.inputs[0].type), result_shape(call)}};
}

OutputSpecs infer_position(const OpCall& call) {
  return {{INT64, result_shape(call), OutputSpec::Accepts::kAnyIndexType}};
}

template <ReduceOp kOp>
void run_reduction(const OpCall& call, Outputs outputs) {
  reduce(kOp, call.inputs[0], axes_of(call), outputs[0]);
}

void run_variance(const OpCall& call, Outputs outputs) {
  measure_spread(Spread::kVariance, call.inputs[0], axes_of(call), call.arguments.flag_or(1, false),
                 outputs[0]);
}

void run_argmax(const OpCall& call, Outputs outputs) {
  index_reduce(Fold::kMax, call.inputs[0], axes_of(call), outputs[0]);
}

const Registration kSum({.name = "reduce_sum",
                         .max_inputs = 2,
                         .infer = infer_same_type,
                         .run = run_reduction<ReduceOp::kSum>});
const Registration kMean({.name = "reduce_mean",
                          .max_inputs = 2,
                          .infer = infer_fraction,
                          .run = run_reduction<ReduceOp::kMean>});
const Registration kVariance(
    {.name = "reduce_variance", .max_inputs = 2, .infer = infer_fraction, .run = run_variance});
const Registration kArgmax(
    {.name = "argmax", .max_inputs = 2, .infer = infer_position, .run = run_argmax});

}  // namespace
}  // namespace sd::internal
