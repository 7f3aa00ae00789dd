#include "common/ops/registry.h"
#include "common/ops/viewing_op.h"

namespace sd::internal {
namespace {

View first_input(const OpCall& call) { return call.inputs[0]; }

View stretched_second(const OpCall& call) {
  return broadcast_to(call.inputs[1], broadcast_shapes(call.inputs[0].shape, call.inputs[1].shape));
}

OutputSpecs infer_each(const OpCall& call) {
  OutputSpecs specs;
  for (const View& input : call.inputs) specs.push_back({input.type, input.shape});
  return specs;
}

void copy_each(const OpCall& call, Outputs outputs) {
  for (std::size_t i = 0; i < outputs.size(); ++i) assign(call.inputs[i], outputs[i]);
}

OutputSpecs infer_assign(const OpCall& call) {
  return {{call.inputs[0].type, stretched_second(call).shape}};
}

void run_assign(const OpCall& call, Outputs outputs) { assign(call.inputs[1], outputs[0]); }

const Registration kIdentity(viewing_op<first_input>("identity", 1));
const Registration kIdentityN({.name = "identity_n",
                               .max_inputs = CustomOp::kMaxArrays,
                               .outputs = CustomOp::kVaries,
                               .infer = infer_each,
                               .run = copy_each,
                               .count_outputs = [](Index inputs, const Arguments&) {
                                 return inputs;
                               }});
const Registration kAssign({.name = "assign",
                            .min_inputs = 2,
                            .in_place = true,
                            .infer = infer_assign,
                            .run = run_assign});

}  // namespace
}  // namespace sd::internal
