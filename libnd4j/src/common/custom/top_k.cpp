#include <limits>

#include "common/backend.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

OutputSpecs infer(const OpCall& call) {
  const View& x = call.inputs[0];
  const int axis = resolve_axis(-1, x.rank());
  const Index k = call.inputs.size() == 2 ? call.value(1, 0, "k") : call.arguments.integer_or(0, 1);
  if (k < 0 || k > x.shape[axis])
    fail(ND4J_STATUS_BAD_ARGUMENTS, "k is ", k, ", outside 0 to ", x.shape[axis]);
  Dims shape = x.shape;
  shape[axis] = k;
  using Accepts = OutputSpec::Accepts;
  const bool fits_int32 = x.shape[axis] <= std::numeric_limits<int>::max();
  return {{x.type, shape},
          {INT64, shape, fits_int32 ? Accepts::kAnyIndexType : Accepts::kThisType}};
}

void run(const OpCall& call, Outputs outputs) {
  if (outputs[0].empty()) return;
  backend::top_k(call.inputs[0], outputs[0], outputs[1], call.arguments.flag_or(0, true));
}

const Registration kTopK(
    {.name = "top_k", .max_inputs = 2, .outputs = 2, .infer = infer, .run = run});

}  // namespace
}  // namespace sd::internal
