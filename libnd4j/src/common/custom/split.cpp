#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

struct Source {
  const View& x;
  int axis;
};

Source source_of(const OpCall& call) {
  if (call.inputs.size() == 1) {
    return {call.inputs[0], resolve_axis(call.arguments.integer_or(1, 0), call.inputs[0].rank())};
  }
  // An axis given as an input may come before the array, as in TensorFlow, or after it.
  const int axis_input = call.inputs[0].rank() == 0 ? 0 : 1;
  const View& x = call.inputs[1 - axis_input];
  return {x, resolve_axis(call.value(axis_input, 1, "the axis"), x.rank())};
}

Index count_parts(Index, const Arguments& arguments) {
  return arguments.integer(0, "the number of parts");
}

OutputSpecs infer(const OpCall& call) {
  const auto [x, axis] = source_of(call);
  const Index parts = count_parts(0, call.arguments);
  if (parts < 1 || parts > CustomOp::kMaxArrays) {
    fail(ND4J_STATUS_BAD_ARGUMENTS, "the number of parts, ", parts, ", is outside 1 to ",
         CustomOp::kMaxArrays);
  }
  if (x.shape[axis] % parts != 0) {
    fail(ND4J_STATUS_BAD_SHAPE, "an extent of ", x.shape[axis], " does not split into ", parts,
         " equal parts");
  }
  Dims shape = x.shape;
  shape[axis] /= parts;
  return OutputSpecs(parts, {x.type, shape});
}

void run(const OpCall& call, Outputs outputs) {
  const auto [x, axis] = source_of(call);
  const Index extent = outputs[0].shape[axis];
  for (Index i = 0; i < std::ssize(outputs); ++i)
    assign(sliced(x, axis, i * extent, extent), outputs[i]);
}

const Registration kSplit({.name = "split",
                           .max_inputs = 2,
                           .outputs = CustomOp::kVaries,
                           .required_integers = 1,
                           .infer = infer,
                           .run = run,
                           .count_outputs = count_parts});

}  // namespace
}  // namespace sd::internal
