#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

/// The first integer argument may be an order, negated to tell it from an extent.
bool has_order(const OpCall& call, char order) { return call.arguments.integer_or(0, 0) == -order; }

OutputSpecs infer(const OpCall& call) {
  const View& x = call.inputs[0];
  const int first = has_order(call, 'c') || has_order(call, 'f') ? 1 : 0;
  return {{x.type, resolve_shape(call.list(1, "the shape", first), x.length())}};
}

void run(const OpCall& call, Outputs outputs) {
  // F order is C order with the axes reversed.
  const auto ordered = [&](const View& view) {
    return has_order(call, 'f') ? permuted(view, resolve_permutation({}, view.rank())) : view;
  };
  const View from = ordered(call.inputs[0]);
  const View to = ordered(outputs[0]);
  if (const auto target = reshaped(to, from.shape)) return assign(from, *target);
  assign(as_shape(from, to.shape), to);
}

const Registration kReshape({.name = "reshape", .max_inputs = 2, .infer = infer, .run = run});

}  // namespace
}  // namespace sd::internal
