#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

OutputSpecs infer(const OpCall& call) {
  const Arguments& arguments = call.arguments;
  const Index number =
      arguments.types.empty() ? arguments.integer(0, "the type") : arguments.types[0];
  return {{data_type_from_number(number), call.inputs[0].shape}};
}

void run(const OpCall& call, Outputs outputs) { assign(call.inputs[0], outputs[0]); }

const Registration kCast({.name = "cast", .required_integers = 1, .infer = infer, .run = run});

}  // namespace
}  // namespace sd::internal
