#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

int new_axis(const OpCall& call) {
  return resolve_axis(call.arguments.integer_or(0, 0), call.inputs[0].rank() + 1);
}

OutputSpecs infer(const OpCall& call) {
  const View& first = call.inputs[0];
  for (const View& input : call.inputs) {
    if (input.type != first.type || input.shape != first.shape) {
      fail(input.type != first.type ? ND4J_STATUS_BAD_INPUT : ND4J_STATUS_BAD_SHAPE,
           "the inputs differ: ", first, " and ", input);
    }
  }
  return {{first.type, with_new_axis(first, new_axis(call), std::ssize(call.inputs)).shape}};
}

void run(const OpCall& call, Outputs outputs) {
  for (Index i = 0; i < std::ssize(call.inputs); ++i)
    assign(call.inputs[i], indexed(outputs[0], new_axis(call), i));
}

const Registration kStack(
    {.name = "stack", .max_inputs = CustomOp::kMaxArrays, .infer = infer, .run = run});

}  // namespace
}  // namespace sd::internal
