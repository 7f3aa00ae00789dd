#include "common/ops/matrix_product.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

/// Integer arguments 0, 1 and 2 ask to transpose the two operands and the result.
View oriented(const View& view, const OpCall& call, int argument) {
  if (call.arguments.integer_or(argument, 0) == 0 || view.rank() < 2) return view;
  return with_axes_swapped(view, view.rank() - 2, view.rank() - 1);
}

OutputSpecs infer(const OpCall& call) {
  const View a = oriented(call.inputs[0], call, 0);
  const View b = oriented(call.inputs[1], call, 1);
  const Dims shape = matrix_product_shape(a.shape, b.shape);
  return {{promote(a.type, b.type), oriented(with_layout(a, shape, shape), call, 2).shape}};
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
