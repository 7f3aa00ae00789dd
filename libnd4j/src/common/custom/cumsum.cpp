#include "common/ops/registry.h"
#include "common/ops/rows.h"

namespace sd::internal {
namespace {

Dims axes_of(const OpCall& call) {
  return resolve_reduction_axes(call.list(1, "the axes", 2), call.inputs[0].rank());
}

OutputSpecs infer(const OpCall& call) {
  axes_of(call);
  return {{call.inputs[0].type, call.inputs[0].shape}};
}

void run(const OpCall& call, Outputs outputs) {
  const bool exclusive = call.arguments.integer_or(0, 0) != 0;
  const bool backwards = call.arguments.integer_or(1, 0) != 0;
  const auto directed = [&](const View& rows) {
    return backwards ? reversed(rows, rows.rank() - 1) : rows;
  };
  as_rows(call.inputs[0], axes_of(call), outputs[0], [&](const View& x, const View& z) {
    backend::running_sum(directed(x), directed(z), exclusive);
  });
}

const Registration kCumsum(
    {.name = "cumsum", .max_inputs = 2, .in_place = true, .infer = infer, .run = run});

}  // namespace
}  // namespace sd::internal
