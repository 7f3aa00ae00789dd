#include "common/backend.h"
#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

enum Mode { kConstant, kReflect, kSymmetric };

Index mode_of(const OpCall& call) { return call.arguments.integer_or(0, kConstant); }

/// Reflection leaves the edge element out of the mirror image.
Index edge_of(const OpCall& call) { return mode_of(call) == kReflect ? 1 : 0; }

OutputSpecs infer(const OpCall& call) {
  const View& x = call.inputs[0];
  const Index mode = mode_of(call);
  if (mode < kConstant || mode > kSymmetric) {
    fail(ND4J_STATUS_BAD_ARGUMENTS, "mode ", mode,
         " is not 0 (constant), 1 (reflect) or 2 (symmetric)");
  }
  View paddings = call.inputs[1];
  conform(paddings, {x.rank(), 2}, "the paddings");
  if (call.inputs.size() == 3 && call.inputs[2].length() != 1)
    fail(ND4J_STATUS_BAD_SHAPE, "the padding value must be one element");
  const std::vector<Index> amounts = read_integers(paddings, "the paddings");
  Dims shape = x.shape;
  for (Index i = 0; i < std::ssize(amounts); ++i) {
    const Index axis = i / 2;
    if (amounts[i] < 0 ||
        (mode != kConstant && amounts[i] > std::max<Index>(x.shape[axis] - edge_of(call), 0))) {
      fail(ND4J_STATUS_BAD_ARGUMENTS, "a padding of ", amounts[i], " does not fit axis ", axis,
           " in mode ", mode);
    }
    shape[axis] = checked_add(shape[axis], amounts[i]);
  }
  return {{x.type, shape}};
}

void run(const OpCall& call, Outputs outputs) {
  const View& x = call.inputs[0];
  const std::vector<Index> amounts = read_integers(call.inputs[1], "the paddings");
  const auto before = [&](Index axis) { return amounts[2 * axis]; };
  // Padded along the first `count` axes, and as large as the input along the others.
  const auto grown = [&](int count) {
    View view = outputs[0];
    for (int axis = count; axis < x.rank(); ++axis)
      view = sliced(view, axis, before(axis), x.shape[axis]);
    return view;
  };
  double constant = call.arguments.real_or(0, 0);
  const View value =
      call.inputs.size() == 3 ? *reshaped(call.inputs[2], {}) : scalar_view(constant);
  assign(x, grown(0));
  for (int axis = 0; axis < x.rank(); ++axis) {
    // The far side is the near side of the reversed axis.
    for (const bool far : {false, true}) {
      const View view = far ? reversed(grown(axis + 1), axis) : grown(axis + 1);
      const Index amount = amounts[Index{2} * axis + (far ? 1 : 0)];
      const View border = sliced(view, axis, 0, amount);
      backend::copy(mode_of(call) == kConstant
                        ? broadcast_to(value, border.shape)
                        : reversed(sliced(view, axis, amount + edge_of(call), amount), axis),
                    border);
    }
  }
}

const Registration kPad(
    {.name = "pad", .min_inputs = 2, .max_inputs = 3, .infer = infer, .run = run});

}  // namespace
}  // namespace sd::internal
