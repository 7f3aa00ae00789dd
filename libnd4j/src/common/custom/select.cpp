#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

/// Under the result's shape. As in TensorFlow, a vector chooses along the first axis.
View condition_of(const OpCall& call) {
  View condition = call.inputs[0];
  const Dims shape = broadcast_shapes(call.inputs[1].shape, call.inputs[2].shape);
  if (condition.rank() == 1) {
    while (condition.rank() < shape.size()) condition = with_new_axis(condition, 1);
  }
  return broadcast_to(condition, broadcast_shapes(condition.shape, shape));
}

OutputSpecs infer(const OpCall& call) {
  if (call.inputs[0].type != BOOL)
    fail(ND4J_STATUS_BAD_INPUT, "the condition must be bool, not ", call.inputs[0].type);
  return {{promote(call.inputs[1].type, call.inputs[2].type), condition_of(call).shape}};
}

void run(const OpCall& call, Outputs outputs) {
  const View& z = outputs[0];
  const View condition = condition_of(call);
  const Array opposite = allocate(BOOL, z.shape);
  const Array others = allocate(z.type, z.shape);
  apply_unary(ElementOp::kNot, condition, opposite);
  apply_binary(ElementOp::kKeepIf, call.inputs[2], opposite, others);
  apply_binary(ElementOp::kKeepIf, call.inputs[1], condition, z);
  apply_binary(ElementOp::kAdd, z, others, z);
}

const Registration kSelect({.name = "select", .min_inputs = 3, .infer = infer, .run = run});

}  // namespace
}  // namespace sd::internal
