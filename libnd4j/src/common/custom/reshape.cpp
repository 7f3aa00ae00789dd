#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

/// The first integer argument may be an order, negated to tell it from an extent.
bool has_order(const OpCall& call, char order) { return call.arguments.integer_or(0, 0) == -order; }

Dims shape_of(const OpCall& call) {
  const int first = has_order(call, 'c') || has_order(call, 'f') ? 1 : 0;
  return resolve_shape(call.list(1, "the shape", first), call.inputs[0].length());
}

OutputSpecs infer(const OpCall& call) { return {{call.inputs[0].type, shape_of(call)}}; }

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

std::optional<View> as_view(const OpCall& call) {
  if (has_order(call, 'f')) return std::nullopt;
  return reshaped(call.inputs[0], shape_of(call));
}

const Registration kReshape(
    {.name = "reshape", .max_inputs = 2, .infer = infer, .run = run, .as_view = as_view});

}  // namespace
}  // namespace sd::internal
