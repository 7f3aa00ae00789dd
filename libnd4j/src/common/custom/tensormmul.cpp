#include "common/ops/elementwise.h"
#include "common/ops/matrix_product.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

/// Reads a count and that many axes, and moves `position` past them.
Dims read_axes(const OpCall& call, std::size_t& position, const View& operand) {
  const Index count = call.arguments.integer(position++, "a number of axes");
  if (count < 0 || count > operand.rank()) {
    fail(ND4J_STATUS_BAD_DIMENSIONS, "cannot contract ", count, " axes of ", operand);
  }
  Dims axes;
  while (axes.size() < count) axes.push_back(call.arguments.integer(position++, "an axis"));
  return resolve_axes(axes, operand.rank());
}

/// The operands with their contracted axes last.
struct Contraction {
  View a;
  View b;
  Dims a_free;
  Dims b_free;
  Index inner;
};

Contraction contraction_of(const OpCall& call) {
  const View& a = call.inputs[0];
  const View& b = call.inputs[1];
  std::size_t position = 0;
  const Dims a_axes = read_axes(call, position, a);
  const Dims b_axes = read_axes(call, position, b);
  const Dims inner = select(a.shape, a_axes);
  if (inner != select(b.shape, b_axes)) {
    fail(ND4J_STATUS_BAD_SHAPE, "the contracted extents differ: ", inner, " and ",
         select(b.shape, b_axes));
  }
  return {with_axes_last(a, a_axes), with_axes_last(b, b_axes),
          reduced_shape(a.shape, a_axes, false), reduced_shape(b.shape, b_axes, false),
          length_of(inner)};
}

OutputSpecs infer(const OpCall& call) {
  const Contraction contraction = contraction_of(call);
  Dims shape = contraction.a_free;
  shape.append(contraction.b_free);
  return {{promote(contraction.a.type, contraction.b.type), shape}};
}

void run(const OpCall& call, Outputs outputs) {
  const Contraction contraction = contraction_of(call);
  const Dims shape{length_of(contraction.a_free), length_of(contraction.b_free)};
  const Array a = as_shape(contraction.a, {shape[0], contraction.inner});
  const Array b = as_shape(contraction.b, {shape[1], contraction.inner});
  write_as_shape(outputs[0], shape,
                 [&](const View& c) { matrix_product(a, with_axes_swapped(b, 0, 1), c); });
}

const Registration kTensorMmul(
    {.name = "tensormmul", .min_inputs = 2, .required_integers = 2, .infer = infer, .run = run});

}  // namespace
}  // namespace sd::internal
