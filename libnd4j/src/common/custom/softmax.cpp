#include "common/ops/registry.h"
#include "common/ops/rows.h"

namespace sd::internal {
namespace {

Dims axes_of(const OpCall& call) {
  return {resolve_axis(call.arguments.integer_or(0, -1), call.inputs[0].rank())};
}

OutputSpecs infer(const OpCall& call) {
  require_floating(call.inputs[0].type, "the input");
  axes_of(call);
  return {{call.inputs[0].type, call.inputs[0].shape}};
}

template <bool kLogarithm>
void run(const OpCall& call, Outputs outputs) {
  as_rows(call.inputs[0], axes_of(call), outputs[0],
          [](const View& x, const View& z) { backend::softmax(x, z, kLogarithm); });
}

const Registration kSoftmax(
    {.name = "softmax", .in_place = true, .infer = infer, .run = run<false>});
const Registration kLogSoftmax(
    {.name = "log_softmax", .in_place = true, .infer = infer, .run = run<true>});

}  // namespace
}  // namespace sd::internal
