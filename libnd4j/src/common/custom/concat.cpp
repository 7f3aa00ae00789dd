#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

struct Pieces {
  std::vector<View> views;
  int axis = 0;
};

Pieces pieces_of(const OpCall& call) {
  // The first boolean argument says that the last input holds the axis.
  const std::size_t count = call.inputs.size() - (call.arguments.flag_or(0, false) ? 1 : 0);
  if (count == 0) fail(ND4J_STATUS_BAD_INPUT, "there is nothing to join");
  Pieces pieces;
  for (const View& input : call.inputs.first(count)) {
    pieces.views.push_back(input.rank() == 0 ? with_new_axis(input, 0) : input);
  }
  pieces.axis = resolve_axis(call.value(count, 0, "the axis"), pieces.views[0].rank());
  return pieces;
}

OutputSpecs infer(const OpCall& call) {
  const auto [views, axis] = pieces_of(call);
  const View& first = views[0];
  Dims shape = first.shape;
  shape[axis] = 0;
  for (const View& view : views) {
    if (view.type != first.type)
      fail(ND4J_STATUS_BAD_INPUT, "the inputs differ in type: ", first.type, " and ", view.type);
    if (view.rank() != first.rank() ||
        reduced_shape(view.shape, {axis}, false) != reduced_shape(first.shape, {axis}, false)) {
      fail(ND4J_STATUS_BAD_SHAPE, "shapes ", first.shape, " and ", view.shape,
           " differ outside axis ", axis);
    }
    shape[axis] = checked_add(shape[axis], view.shape[axis]);
  }
  return {{first.type, shape}};
}

void run(const OpCall& call, Outputs outputs) {
  const auto [views, axis] = pieces_of(call);
  Index start = 0;
  for (const View& view : views) {
    assign(view, sliced(outputs[0], axis, start, view.shape[axis]));
    start += view.shape[axis];
  }
}

const Registration kConcat({.name = "concat",
                            .max_inputs = CustomOp::kMaxArrays,
                            .required_integers = 1,
                            .infer = infer,
                            .run = run});

}  // namespace
}  // namespace sd::internal
