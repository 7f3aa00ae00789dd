#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

OutputSpecs infer(const OpCall& call) {
  const View& x = call.inputs[0];
  const View& y = call.inputs[1];
  return {{promote(x.type, y.type), broadcast_shapes(x.shape, y.shape)}};
}

template <ElementOp kOp>
CustomOp broadcasting(std::string_view name) {
  const auto run = [](const OpCall& call, Outputs outputs) {
    apply_binary(kOp, call.inputs[0], call.inputs[1], outputs[0]);
  };
  return {.name = name, .min_inputs = 2, .in_place = true, .infer = infer, .run = run};
}

const Registration kAdd(broadcasting<ElementOp::kAdd>("add"));
const Registration kSubtract(broadcasting<ElementOp::kSubtract>("subtract"));
const Registration kMultiply(broadcasting<ElementOp::kMultiply>("multiply"));
const Registration kDivide(broadcasting<ElementOp::kDivide>("divide"));

}  // namespace
}  // namespace sd::internal
