#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

View source(const OpCall& call) {
  const View& x = call.inputs[0];
  return permuted(x, resolve_permutation(call.list(1, "the permutation"), x.rank()));
}

OutputSpecs infer(const OpCall& call) { return {{call.inputs[0].type, source(call).shape}}; }

void run(const OpCall& call, Outputs outputs) { assign(source(call), outputs[0]); }

const Registration kPermute({.name = "permute", .max_inputs = 2, .infer = infer, .run = run});

}  // namespace
}  // namespace sd::internal
