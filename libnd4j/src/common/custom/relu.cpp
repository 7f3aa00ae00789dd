#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

OutputSpecs infer(const OpCall& call) { return {{call.inputs[0].type, call.inputs[0].shape}}; }

void run(const OpCall& call, Outputs outputs) {
  apply_scalar(ElementOp::kMax, call.inputs[0], call.arguments.real_or(0, 0), outputs[0]);
}

const Registration kRelu({.name = "relu", .in_place = true, .infer = infer, .run = run});

}  // namespace
}  // namespace sd::internal
