#include "common/backend.h"
#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

int new_axis(const OpCall& call) {
  return resolve_axis(call.arguments.integer_or(0, -1), call.inputs[0].rank() + 1);
}

OutputSpecs infer(const OpCall& call) {
  const Index depth = call.value(1, 1, "the depth");
  if (depth < 0) fail(ND4J_STATUS_BAD_ARGUMENTS, "the depth ", depth, " is negative");
  const std::vector<int>& types = call.arguments.types;
  return {{types.empty() ? FLOAT32 : data_type_from_number(types[0]),
           with_new_axis(call.inputs[0], new_axis(call), depth).shape,
           OutputSpec::Accepts::kAnyType}};
}

void run(const OpCall& call, Outputs outputs) {
  if (outputs[0].empty()) return;
  fill(outputs[0], call.arguments.real_or(1, 0));
  backend::scatter_value(as_dense(call.inputs[0], INT64), call.arguments.real_or(0, 1),
                         with_axes_last(outputs[0], {new_axis(call)}));
}

const Registration kOneHot(
    {.name = "onehot", .max_inputs = 2, .required_integers = 2, .infer = infer, .run = run});

}  // namespace
}  // namespace sd::internal
