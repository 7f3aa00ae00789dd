#include "common/graph/numbered_ops.h"

#include "common/ops/elementwise.h"
#include "common/ops/families.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

constexpr std::pair<OpType, TransformFamily> kTransforms[] = {
    {OpType::kTransformSame, TransformFamily::kSame},
    {OpType::kTransformStrict, TransformFamily::kStrict},
    {OpType::kTransformFloat, TransformFamily::kFloat},
    {OpType::kTransformBool, TransformFamily::kBool},
    {OpType::kTransformAny, TransformFamily::kAny}};
constexpr std::pair<OpType, ReduceFamily> kReductions[] = {
    {OpType::kReduceSame, ReduceFamily::kSame},
    {OpType::kReduceFloat, ReduceFamily::kFloat},
    {OpType::kReduceBool, ReduceFamily::kBool},
    {OpType::kReduceLong, ReduceFamily::kLong}};

/// `make`'s op for the entry that has the number, if there is one.
template <class Entries, class Make>
std::optional<CustomOp> from_entry(const Entries& family, Index number, const Make& make) {
  for (const auto& entry : family) {
    if (entry.number != number) continue;
    CustomOp op = make(entry.op);
    op.name = entry.name;
    return op;
  }
  return std::nullopt;
}

void clip(const OpCall& call, const View& z) {
  const std::vector<double>& bounds = call.arguments.reals;
  if (bounds.size() < 2) fail(ND4J_STATUS_BAD_PARAMS, "extraParams must hold the two bounds");
  apply_scalar(ElementOp::kMax, call.inputs[0], bounds[0], z);
  apply_scalar(ElementOp::kMin, z, bounds[1], z);
}

CustomOp transforming(TransformFamily family, ElementOp op) {
  const auto infer = [family](const OpCall& call) -> OutputSpecs {
    const View& x = call.inputs[0];
    if (family == TransformFamily::kStrict) require_floating(x.type, "the input");
    if (family == TransformFamily::kBool) return {{BOOL, x.shape}};
    return {{family == TransformFamily::kFloat ? floating_type(x.type) : x.type, x.shape}};
  };
  const auto run = [op](const OpCall& call, Outputs z) {
    if (op == ElementOp::kCopy) return assign(call.inputs[0], z[0]);
    if (op == ElementOp::kMax) return clip(call, z[0]);
    apply_unary(op, call.inputs[0], z[0]);
  };
  return {.name = {}, .in_place = true, .infer = infer, .run = run};
}

Dims axes_of(const OpCall& call) {
  return resolve_reduction_axes(call.list(1, "the axes"), call.inputs[0].rank());
}

template <class Op>
CustomOp reducing(ReduceFamily family, Op op) {
  const auto infer = [family](const OpCall& call) -> OutputSpecs {
    const View& x = call.inputs[0];
    const Dims shape = reduced_shape(x.shape, axes_of(call), call.arguments.flag_or(0, false));
    if (family == ReduceFamily::kSame) return {{x.type, shape}};
    if (family == ReduceFamily::kFloat) return {{floating_type(x.type), shape}};
    return {{family == ReduceFamily::kBool ? BOOL : INT64, shape}};
  };
  const auto run = [op](const OpCall& call, Outputs z) {
    if constexpr (std::is_same_v<Op, Fold>) {
      index_reduce(op, call.inputs[0], axes_of(call), z[0]);
    } else {
      reduce(op, call.inputs[0], axes_of(call), z[0]);
    }
  };
  return {.name = {}, .max_inputs = 2, .infer = infer, .run = run};
}

CustomOp with_scalar(ElementOp op, const SharedArray& scalar) {
  const auto infer = [=](const OpCall& call) -> OutputSpecs {
    if (!scalar || scalar->length() != 1)
      fail(ND4J_STATUS_BAD_PARAMS, "the node must have a scalar of one element");
    return {{yields_bool(op) ? BOOL : call.inputs[0].type, call.inputs[0].shape}};
  };
  const auto run = [=](const OpCall& call, Outputs z) {
    apply_scalar(op, call.inputs[0], with_layout(*scalar, {}, {}), z[0],
                 call.arguments.real_or(0, kDefaultTolerance));
  };
  return {.name = {}, .in_place = true, .infer = infer, .run = run};
}

/// With axes, the second operand spans those of the first. Without, NumPy's broadcasting applies.
CustomOp pairing(ElementOp op, bool takes_axes) {
  const auto second = [takes_axes](const OpCall& call) {
    const View& x = call.inputs[0];
    if (!takes_axes || call.arguments.integers.empty()) return call.inputs[1];
    return spread_along(call.inputs[1], resolve_axes(call.arguments.integers, x.rank()), x.shape,
                        "Y");
  };
  const auto infer = [=](const OpCall& call) -> OutputSpecs {
    const View& x = call.inputs[0];
    return {{yields_bool(op) ? BOOL : promote(x.type, call.inputs[1].type),
             broadcast_shapes(x.shape, second(call).shape)}};
  };
  const auto run = [=](const OpCall& call, Outputs z) {
    apply_binary(op, call.inputs[0], second(call), z[0],
                 call.arguments.real_or(0, kDefaultTolerance));
  };
  return {.name = {}, .min_inputs = 2, .in_place = true, .infer = infer, .run = run};
}

}  // namespace

std::optional<CustomOp> numbered_op(const NodeDefinition& node) {
  const Index number = node.op.number;
  for (const auto& entry : kTransforms) {
    if (entry.first != node.op.type) continue;
    return from_entry(kTransformFamilies[static_cast<int>(entry.second)], number,
                      [&](ElementOp op) { return transforming(entry.second, op); });
  }
  for (const auto& entry : kReductions) {
    if (entry.first != node.op.type) continue;
    return from_entry(kReduceFamilies[static_cast<int>(entry.second)], number,
                      [&](ReduceOp op) { return reducing(entry.second, op); });
  }
  const auto scalar = [&](ElementOp op) { return with_scalar(op, node.scalar); };
  const auto pairwise = [](ElementOp op) { return pairing(op, false); };
  const auto broadcast = [](ElementOp op) { return pairing(op, true); };
  constexpr Index kLinspace = 4;
  switch (node.op.type) {
    case OpType::kIndexReduce:
      return from_entry(kIndexReduceOps, number,
                        [](Fold fold) { return reducing(ReduceFamily::kIndex, fold); });
    case OpType::kScalar:
      return from_entry(kScalarOps, number, scalar);
    case OpType::kScalarBool:
      return from_entry(kComparisonOps, number, scalar);
    case OpType::kPairwise:
      return from_entry(kPairwiseOps, number, pairwise);
    case OpType::kPairwiseBool:
      return from_entry(kComparisonOps, number, pairwise);
    case OpType::kBroadcast:
      return from_entry(kBroadcastOps, number, broadcast);
    case OpType::kBroadcastBool:
      return from_entry(kComparisonOps, number, broadcast);
    case OpType::kRandom:
      return number == kLinspace ? std::optional(find_op("lin_space")) : std::nullopt;
    default:
      return std::nullopt;
  }
}

std::optional<OpId> numbered_op_named(std::string_view name) {
  std::optional<OpId> found;
  const auto search = [&](OpType type, const auto& family) {
    for (const auto& entry : family) {
      if (entry.name == name) found = OpId{type, entry.number};
    }
  };
  for (const auto& [type, family] : kTransforms)
    search(type, kTransformFamilies[static_cast<int>(family)]);
  for (const auto& [type, family] : kReductions)
    search(type, kReduceFamilies[static_cast<int>(family)]);
  search(OpType::kIndexReduce, kIndexReduceOps);
  return found;
}

}  // namespace sd::internal
