#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

CustomOp broadcasting(std::string_view name, ElementOp op) {
  const auto infer = [op](const OpCall& call) -> OutputSpecs {
    const View& x = call.inputs[0];
    const View& y = call.inputs[1];
    return {{yields_bool(op) ? BOOL : promote(x.type, y.type), broadcast_shapes(x.shape, y.shape)}};
  };
  const auto run = [op](const OpCall& call, Outputs outputs) {
    apply_binary(op, call.inputs[0], call.inputs[1], outputs[0]);
  };
  return {.name = name, .min_inputs = 2, .in_place = true, .infer = infer, .run = run};
}

using enum ElementOp;

const Registration kBroadcastingOps[] = {
    Registration(broadcasting("add", kAdd)),
    Registration(broadcasting("subtract", kSubtract)),
    Registration(broadcasting("multiply", kMultiply)),
    Registration(broadcasting("divide", kDivide)),
    Registration(broadcasting("realdiv", kDivide)),
    Registration(broadcasting("floordiv", kFloorDiv)),
    Registration(broadcasting("floormod", kFloorMod)),
    Registration(broadcasting("maximum", kMax)),
    Registration(broadcasting("minimum", kMin)),
    Registration(broadcasting("squaredsubtract", kSquaredSubtract)),
    Registration(broadcasting("equals", kEqual)),
    Registration(broadcasting("not_equals", kNotEqual)),
    Registration(broadcasting("less", kLess)),
    Registration(broadcasting("less_equal", kLessOrEqual)),
    Registration(broadcasting("greater", kGreater)),
    Registration(broadcasting("greater_equal", kGreaterOrEqual)),
    Registration(broadcasting("boolean_and", kAnd)),
    Registration(broadcasting("boolean_or", kOr)),
};

}  // namespace
}  // namespace sd::internal
