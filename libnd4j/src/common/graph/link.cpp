#include <utility>

#include "common/graph/plan.h"
#include "common/graph/value_names.h"

namespace sd::internal {
namespace {

/// A node or a variable on its way to being a step.
struct Vertex {
  ValueId id;
  std::string label;
  /// Null for a variable.
  const NodeDefinition* node = nullptr;
  int variable = kNone;
  std::vector<std::string> after = {};
  bool is_needed = false;
  int step = kNone;
};

class Linker {
 public:
  explicit Linker(const Definition& graph) : graph_(graph), names_(graph) {
    plan_.id = graph.id;
    for (const NodeDefinition& node : graph.nodes) add(node);
    for (const VariableDefinition& variable : graph.variables) add(variable);
    if (vertices_.empty()) fail(ND4J_STATUS_BAD_GRAPH, "the graph is empty");
  }

  Plan link(const std::vector<std::string>& output_names) && {
    std::vector<ValueId> outputs = output_names.empty() ? graph_.outputs : std::vector<ValueId>();
    for (const std::string& name : output_names) outputs.push_back(names_.find(name));
    plan_.outputs_are_named = !outputs.empty();
    mark_needed(outputs);
    add_steps();
    is_read_.resize(plan_.producers.size());
    for (const Vertex& vertex : vertices_) {
      if (vertex.is_needed) blaming(vertex.label, [&] { connect(vertex); });
    }
    for (const ValueId id : outputs)
      plan_.outputs.push_back(
          {id, names_.name_of(id), blaming("an output", [&] { return read(id); })});
    if (outputs.empty()) add_unconsumed_outputs();
    for (const Step& step : plan_.steps) {
      if (step.variable != kNone && is_read_[step.first_output])
        plan_.needed_variables.push_back(step.variable);
    }
    return std::move(plan_);
  }

 private:
  void add(const NodeDefinition& node) {
    const std::string label = label_of("node", node.name, node.id);
    if (!nodes_.emplace(node.id, std::ssize(vertices_)).second)
      fail(ND4J_STATUS_BAD_GRAPH, label, ": another node has the same id");
    vertices_.push_back({.id = {node.id, 0}, .label = label, .node = &node, .after = node.after});
  }

  void add(const VariableDefinition& variable) {
    if (const auto node = nodes_.find(variable.id.node); node != nodes_.end()) {
      std::vector<std::string>& after = vertices_[node->second].after;
      after.insert(after.end(), variable.after.begin(), variable.after.end());
      return;
    }
    const std::string label = label_of("variable", variable.name, variable.id.node);
    const auto number = static_cast<int>(plan_.variables.size());
    if (!plan_.variables_by_id.emplace(variable.id, number).second)
      fail(ND4J_STATUS_BAD_GRAPH, label, ": another variable has the same id");
    plan_.variables_by_name.emplace(variable.name, number);
    plan_.variables.push_back(variable);
    vertices_.push_back(
        {.id = variable.id, .label = label, .variable = number, .after = variable.after});
  }

  Vertex& producer_of(ValueId id) {
    if (const auto node = nodes_.find(id.node); node != nodes_.end())
      return vertices_[node->second];
    const auto variable = plan_.variables_by_id.find(id);
    if (variable == plan_.variables_by_id.end())
      fail(ND4J_STATUS_BAD_GRAPH, "it needs ", id.node, ":", id.index,
           ", which is not in the graph");
    return vertices_[nodes_.size() + variable->second];
  }

  void mark_needed(const std::vector<ValueId>& outputs) {
    std::vector<const Vertex*> pending;
    const auto need = [&](Vertex& vertex) {
      if (!std::exchange(vertex.is_needed, true)) pending.push_back(&vertex);
    };
    for (const ValueId id : outputs) blaming("an output", [&] { need(producer_of(id)); });
    if (outputs.empty()) std::ranges::for_each(vertices_, need);
    while (!pending.empty()) {
      const Vertex& vertex = *pending.back();
      pending.pop_back();
      blaming(vertex.label, [&] {
        for (const std::string& name : vertex.after) need(producer_of(names_.find(name)));
        if (vertex.node == nullptr) return;
        for (const ValueId input : vertex.node->inputs) need(producer_of(input));
      });
    }
  }

  /// Goes on past an unknown op, so that one message can list them all.
  void add_steps() {
    std::map<OpId, const Vertex*> unknown;
    for (Vertex& vertex : vertices_) {
      if (!vertex.is_needed) continue;
      blaming(vertex.label, [&] {
        std::optional<Operation> operation = vertex.node == nullptr
                                                 ? Operation{.role = Operation::Role::kSource}
                                                 : operation_of(*vertex.node);
        if (operation) return add_step(vertex, std::move(*operation));
        unknown.emplace(vertex.node->op, &vertex);
      });
    }
    if (unknown.empty()) return;
    std::string list;
    for (const auto& [op, vertex] : unknown) {
      const std::string& name = vertex->node->op_name;
      list += list.empty() ? "" : ", ";
      list += !name.empty() ? name
              : op.type == OpType::kCustom
                  ? concat("hash ", op.number)
                  : concat("number ", op.number, " of type ", static_cast<int>(op.type));
      list += concat(" in ", vertex->label);
    }
    fail(ND4J_STATUS_BAD_PARAMS, "the graph has unknown ops: ", list);
  }

  void add_step(Vertex& vertex, Operation operation) {
    if (operation.outputs < 1 || operation.outputs > CustomOp::kMaxArrays) {
      fail(ND4J_STATUS_BAD_ARGUMENTS, "the number of outputs, ", operation.outputs,
           ", is outside 1 to ", CustomOp::kMaxArrays);
    }
    if (std::ssize(plan_.producers) + operation.outputs > kMaxValues)
      fail(ND4J_STATUS_BAD_GRAPH, "the graph has more than ", kMaxValues, " values");
    vertex.step = static_cast<int>(plan_.steps.size());
    Step& step = plan_.steps.emplace_back();
    step.label = vertex.label;
    step.variable = vertex.variable;
    step.first_output = static_cast<int>(plan_.producers.size());
    plan_.producers.insert(plan_.producers.end(), operation.outputs, vertex.step);
    step.operation = std::move(operation);
  }

  int unsupported_type_of(const Vertex& vertex) const {
    return vertex.node == nullptr ? plan_.variables[vertex.variable].unsupported_type : 0;
  }

  /// The slot of a value that something is about to use.
  int read(ValueId id) {
    const Vertex& producer = producer_of(id);
    const Step& step = plan_.steps[producer.step];
    const Index index = Index{id.index} - producer.id.index;
    if (index < 0 || index >= step.operation.outputs)
      fail(ND4J_STATUS_BAD_GRAPH, producer.label, " has no output ", id.index);
    if (const int type = unsupported_type_of(producer))
      fail(ND4J_STATUS_BAD_GRAPH, producer.label, " has type number ", type,
           ", which is not supported");
    is_read_[step.first_output + index] = true;
    return step.first_output + static_cast<int>(index);
  }

  void connect(const Vertex& vertex) {
    Step& step = plan_.steps[vertex.step];
    for (const std::string& name : vertex.after) step.controls.push_back(read(names_.find(name)));
    if (vertex.node == nullptr) return;
    const Operation& operation = step.operation;
    require_input_count(std::ssize(vertex.node->inputs), operation.min_inputs,
                        operation.max_inputs);
    for (const ValueId input : vertex.node->inputs) {
      const bool is_ignored = operation.ignores_later_inputs && !step.inputs.empty();
      if (!is_ignored || unsupported_type_of(producer_of(input)) == 0)
        step.inputs.push_back(read(input));
    }
    if (operation.role == Operation::Role::kEnter)
      step.loop_number = vertex.node->arguments.integer(0, "the loop's number");
  }

  void add_unconsumed_outputs() {
    for (const Vertex& vertex : vertices_) {
      const Step& step = plan_.steps[vertex.step];
      for (int i = 0; i < step.operation.outputs; ++i) {
        const ValueId id{vertex.id.node, vertex.id.index + i};
        if (!is_read_[step.first_output + i])
          plan_.outputs.push_back({id, names_.name_of(id), step.first_output + i});
      }
    }
    std::ranges::sort(plan_.outputs, std::less(), &Output::id);
  }

  const Definition& graph_;
  ValueNames names_;
  /// The nodes, and then the variables in the plan's order.
  std::vector<Vertex> vertices_;
  std::unordered_map<int, Index> nodes_;
  std::vector<bool> is_read_;
  Plan plan_;
};

}  // namespace

Plan link(const Definition& graph, const std::vector<std::string>& output_names) {
  return Linker(graph).link(output_names);
}

}  // namespace sd::internal
