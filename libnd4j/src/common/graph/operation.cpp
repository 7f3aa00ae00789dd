#include "common/graph/operation.h"

#include "common/graph/numbered_ops.h"
#include "common/ops/elementwise.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

using enum Operation::Role;

void forward(const Invocation& call) { call.outputs[0] = call.values[call.inputs[0]]; }

void choose_branch(const Invocation& call) {
  call.outputs[is_true(*call.array(1)) ? 1 : 0] = call.values[call.inputs[0]];
}

void do_nothing(const Invocation& call) { call.outputs[0].array = token(BOOL, 1); }

void assert_true(const Invocation& call) {
  if (!is_true(*call.array(0))) fail(ND4J_STATUS_VALIDATION, "the assertion failed");
  do_nothing(call);
}

struct ControlOp {
  std::string_view name;
  OpId id;
  Operation operation;
};

const std::vector<ControlOp>& control_ops() {
  constexpr int kAny = CustomOp::kMaxArrays;
  // Never destroyed: other threads may still load graphs while the process exits.
  static const auto& ops = *new std::vector<ControlOp>{
      {"switch", {OpType::kLogic, 30}, {.min_inputs = 2, .outputs = 2, .run = choose_branch}},
      {"merge", {OpType::kLogic, 60}, {.role = kMerge, .max_inputs = kAny}},
      {"loop_cond", {OpType::kLogic, 70}, {.run = forward}},
      {"next_iteration", {OpType::kLogic, 80}, {.role = kNextIteration, .run = forward}},
      {"exit", {OpType::kLogic, 90}, {.role = kExit, .run = forward}},
      {"enter", {OpType::kLogic, 100}, {.role = kEnter, .run = forward}},
      // Unlike the custom op, this passes a tensor array on too.
      {"identity", {OpType::kCustom, op_hash("identity")}, {.run = forward}},
      {"noop",
       {OpType::kCustom, op_hash("noop")},
       {.min_inputs = 0, .max_inputs = kAny, .ignores_later_inputs = true, .run = do_nothing}},
      {"Assert",
       {OpType::kCustom, op_hash("Assert")},
       {.max_inputs = kAny, .ignores_later_inputs = true, .run = assert_true}}};
  return ops;
}

}  // namespace

SharedArray token(DataType type, double value) {
  const Array scalar = allocate(type, {});
  fill(scalar, value);
  return std::make_shared<const Array>(scalar);
}

std::optional<Operation> operation_of(const NodeDefinition& node) {
  for (const ControlOp& op : control_ops()) {
    if (op.id == node.op) return op.operation;
  }
  if (auto operation = list_operation(node)) return operation;
  return array_operation(node);
}

std::optional<OpId> op_named(std::string_view name) {
  for (const ControlOp& op : control_ops()) {
    if (op.name == name) return op.id;
  }
  const OpId custom{OpType::kCustom, op_hash(name)};
  if (find_op_or_null(custom.number) != nullptr || list_operation({.op = custom})) return custom;
  return numbered_op_named(name);
}

}  // namespace sd::internal
