// Runs a custom or numbered op as a node.
#include "common/cpp_api/access.h"
#include "common/graph/numbered_ops.h"
#include "common/graph/operation.h"
#include "common/ops/failure_context.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

class ArrayNode {
 public:
  ArrayNode(CustomOp op, Arguments arguments, const NodeDefinition& node)
      : op_(std::move(op)), arguments_(std::move(arguments)), node_(node.id) {
    // 0 is SameDiff's way to leave a type open.
    for (const int number : node.output_types)
      types_.push_back(number == 0 ? std::nullopt : std::optional(data_type_from_number(number)));
  }

  Operation operation(Index inputs) const {
    return {.min_inputs = op_.min_inputs,
            .max_inputs = op_.max_inputs,
            .outputs = op_.count_outputs ? op_.count_outputs(inputs, arguments_) : op_.outputs,
            .run = *this};
  }

  void operator()(const Invocation& call) const {
    std::vector<View>& views = call.scratch;
    const std::size_t inputs = call.inputs.size();
    views.resize(std::max(views.size(), inputs + call.outputs.size()));
    for (std::size_t i = 0; i < inputs; ++i) views[i] = static_cast<const View&>(*call.array(i));
    const OpCall op_call{std::span(views).first(inputs), arguments_};
    const OutputSpecs specs = infer_outputs(op_, op_call);
    if (specs.size() != call.outputs.size())
      fail(ND4J_STATUS_BAD_OUTPUT, op_.name, " yields ", specs.size(), " outputs, not ",
           call.outputs.size());
    try {
      if (op_.declared != nullptr) {
        run_own_op(call, specs);
      } else if (!pass_view(call, op_call)) {
        compute(call, op_call, specs);
      }
    } catch (const Error& error) {
      fail_in_op(error, op_.name, op_call.inputs);
    }
    convert_outputs(call.outputs);
  }

 private:
  bool pass_view(const Invocation& call, const OpCall& op_call) const {
    const std::optional<View> view = op_.as_view ? op_.as_view(op_call) : std::nullopt;
    if (view) call.outputs[0].array = std::make_shared<const Array>(*view, call.array(0)->storage);
    return view.has_value();
  }

  bool can_overwrite_input(const Invocation& call, const OutputSpec& spec) const {
    if (!op_.in_place || !call.is_last_use) return false;
    const SharedArray& input = call.array(0);
    return input->type == spec.type && input->shape == spec.shape && is_sole_owner(input);
  }

  void compute(const Invocation& call, const OpCall& op_call, const OutputSpecs& specs) const {
    const auto results = std::span(call.scratch).subspan(call.inputs.size(), specs.size());
    for (std::size_t i = 0; i < specs.size(); ++i) {
      SharedArray& output = call.outputs[i].array;
      output = i == 0 && can_overwrite_input(call, specs[i])
                   ? call.array(0)
                   : std::make_shared<const Array>(new_output(op_, specs[i]));
      results[i] = static_cast<const View&>(*output);
    }
    op_.run(op_call, results);
  }

  void run_own_op(const Invocation& call, const OutputSpecs& specs) const {
    graph::Context context = Access::context_of_node(node_, call.stash);
    for (std::size_t i = 0; i < call.inputs.size(); ++i)
      context.setInputArray(context.inputCount(), Access::wrap(call.array(i)));
    const auto results = run_declared(*op_.declared, std::move(context), arguments_, specs);
    for (std::size_t i = 0; i < results.size(); ++i) call.outputs[i].array = results[i];
  }

  /// The graph's word on a type counts for more than the op's own rule.
  void convert_outputs(std::span<Value> outputs) const {
    for (std::size_t i = 0; i < std::min(types_.size(), outputs.size()); ++i) {
      SharedArray& output = outputs[i].array;
      if (types_[i] && *types_[i] != output->type)
        output = std::make_shared<const Array>(copy_of(*output, *types_[i]));
    }
  }

  CustomOp op_;
  Arguments arguments_;
  int node_;
  std::vector<std::optional<DataType>> types_;
};

}  // namespace

std::optional<Operation> array_operation(const NodeDefinition& node) {
  const Index inputs = std::ssize(node.inputs);
  if (node.op.type == OpType::kCustom) {
    const CustomOp* op = find_op_or_null(node.op.number);
    if (op == nullptr) return std::nullopt;
    return ArrayNode(*op, node.arguments, node).operation(inputs);
  }
  std::optional<CustomOp> op = numbered_op(node);
  if (!op) return std::nullopt;
  Arguments arguments = node.arguments;
  arguments.integers = node.dimensions;
  return ArrayNode(std::move(*op), std::move(arguments), node).operation(inputs);
}

}  // namespace sd::internal
