#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

View spread_bias(const OpCall& call) {
  const View& x = call.inputs[0];
  const int channels = resolve_axis(call.arguments.flag_or(0, false) ? 1 : -1, x.rank());
  return spread_along(call.inputs[1], {channels}, x.shape, "the bias");
}

OutputSpecs infer(const OpCall& call) {
  return {{promote(call.inputs[0].type, call.inputs[1].type), spread_bias(call).shape}};
}

void run(const OpCall& call, Outputs outputs) {
  apply_binary(ElementOp::kAdd, call.inputs[0], spread_bias(call), outputs[0]);
}

const Registration kBiasAdd(
    {.name = "biasadd", .min_inputs = 2, .in_place = true, .infer = infer, .run = run});

}  // namespace
}  // namespace sd::internal
