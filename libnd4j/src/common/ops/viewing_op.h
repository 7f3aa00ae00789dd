#pragma once

#include "common/ops/custom_op.h"
#include "common/ops/elementwise.h"

namespace sd::internal {

/// An op whose result is the view of its first input that `kSource` validates and returns.
template <View (*kSource)(const OpCall&)>
CustomOp viewing_op(std::string_view name, int max_inputs, int required_integers = 0) {
  const auto infer = [](const OpCall& call) -> OutputSpecs {
    return {{call.inputs[0].type, kSource(call).shape}};
  };
  const auto run = [](const OpCall& call, Outputs outputs) { assign(kSource(call), outputs[0]); };
  const auto as_view = [](const OpCall& call) { return std::optional(kSource(call)); };
  return {.name = name,
          .max_inputs = max_inputs,
          .required_integers = required_integers,
          .infer = infer,
          .run = run,
          .as_view = as_view};
}

}  // namespace sd::internal
