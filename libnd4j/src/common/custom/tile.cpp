#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

/// The input with an axis of repeats in front of each of its own.
View repeated(const OpCall& call) {
  View view = call.inputs[0];
  const std::vector<Index> repeats = call.list(1, "the repeats");
  if (std::ssize(repeats) != view.rank()) {
    fail(ND4J_STATUS_BAD_ARGUMENTS, "it needs ", view.rank(), " repeats, not ", repeats.size());
  }
  for (int axis = view.rank() - 1; axis >= 0; --axis) {
    if (repeats[axis] < 0)
      fail(ND4J_STATUS_BAD_ARGUMENTS, "the repeat count ", repeats[axis], " is negative");
    view = with_new_axis(view, axis, repeats[axis]);
  }
  return view;
}

OutputSpecs infer(const OpCall& call) {
  const View view = repeated(call);
  Dims shape;
  for (int axis = 0; axis < view.rank(); axis += 2)
    shape.push_back(checked_multiply(view.shape[axis], view.shape[axis + 1]));
  return {{view.type, shape}};
}

void run(const OpCall& call, Outputs outputs) {
  if (outputs[0].empty()) return;
  const View view = repeated(call);
  assign(view, *reshaped(outputs[0], view.shape));
}

const Registration kTile({.name = "tile", .max_inputs = 2, .infer = infer, .run = run});

}  // namespace
}  // namespace sd::internal
