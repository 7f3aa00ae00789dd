#include "common/ops/matrix_product.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

/// Integer arguments 0, 1 and 2 ask to transpose the two operands and the result.
bool is_transposed(int rank, const OpCall& call, int argument) {
  return rank >= 2 && call.arguments.integer_or(argument, 0) != 0;
}

View oriented(const View& view, const OpCall& call, int argument) {
  if (!is_transposed(view.rank(), call, argument)) return view;
  return with_axes_swapped(view, view.rank() - 2, view.rank() - 1);
}

Dims oriented(Dims shape, const OpCall& call, int argument) {
  if (is_transposed(shape.size(), call, argument))
    std::swap(shape[shape.size() - 2], shape[shape.size() - 1]);
  return shape;
}

OutputSpecs infer(const OpCall& call) {
  const View& a = call.inputs[0];
  const View& b = call.inputs[1];
  const Dims shape = matrix_product_shape(oriented(a.shape, call, 0), oriented(b.shape, call, 1));
  return {{promote(a.type, b.type), oriented(shape, call, 2)}};
}

void run(const OpCall& call, Outputs outputs) {
  matrix_product(oriented(call.inputs[0], call, 0), oriented(call.inputs[1], call, 1),
                 oriented(outputs[0], call, 2), call.arguments.real_or(0, 1),
                 call.arguments.real_or(1, 0));
}

const Registration kMatmul(
    {.name = "matmul", .min_inputs = 2, .reads_outputs = true, .infer = infer, .run = run});

}  // namespace
}  // namespace sd::internal
