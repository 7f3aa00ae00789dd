#include <unordered_set>

#include "common/array/files.h"
#include "common/cpp_api/access.h"
#include "common/graph/flat_format.h"
#include "common/graph/plan.h"
#include "common/graph/value_names.h"
#include "common/ops/registry.h"
#include "graph/GraphBuilder.h"

namespace sd {

using namespace internal;

/// A definition whose names are yet to be looked up.
struct internal::Draft {
  Definition graph;
  std::unordered_set<std::string> names;
  /// Of each node.
  std::vector<std::vector<std::string>> inputs;
  std::vector<std::pair<std::string, std::string>> dependencies;
  std::vector<std::string> outputs;

  int claim_id(const std::string& name) {
    if (name.empty()) fail(ND4J_STATUS_BAD_GRAPH, "the name is empty");
    if (!names.insert(name).second) fail(ND4J_STATUS_BAD_GRAPH, "the name '", name, "' is taken");
    return static_cast<int>(names.size());
  }

  Definition resolved() const {
    Definition result = graph;
    const ValueNames values(graph);
    std::map<int, std::vector<std::string>> waits;
    for (const auto& [name, earlier] : dependencies)
      waits[values.find(name).node].push_back(earlier);
    for (VariableDefinition& variable : result.variables) variable.after = waits[variable.id.node];
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      NodeDefinition& node = result.nodes[i];
      node.after = waits[node.id];
      blaming(label_of("node", node.name, node.id), [&] {
        for (const std::string& input : inputs[i]) node.inputs.push_back(values.find(input));
      });
    }
    for (const std::string& output : outputs) result.outputs.push_back(values.find(output));
    return result;
  }
};

namespace graph {

GraphBuilder::GraphBuilder() : draft_(std::make_unique<Draft>()) {}

GraphBuilder::~GraphBuilder() = default;

void GraphBuilder::placeholder(const std::string& name, DataType type,
                               const std::vector<Nd4jLong>& shape) {
  check_rank(std::ssize(shape));
  const DataType known = data_type_from_number(type);
  draft_->graph.variables.push_back({.id = {draft_->claim_id(name), 0},
                                     .name = name,
                                     .is_placeholder = true,
                                     .type = known,
                                     .shape = shape});
}

void GraphBuilder::constant(const std::string& name, const NDArray& array) {
  const SharedArray value = constant_of(Access::array(array));
  draft_->graph.variables.push_back(
      {.id = {draft_->claim_id(name), 0}, .name = name, .type = value->type, .value = value});
}

void GraphBuilder::node(const std::string& name, const std::string& op,
                        const std::vector<std::string>& inputs, const std::vector<double>& tArgs,
                        const std::vector<Nd4jLong>& iArgs, const std::vector<bool>& bArgs) {
  // An unknown op is refused later, with all the others.
  NodeDefinition node{.name = name,
                      .op = op_named(op).value_or(OpId{OpType::kCustom, op_hash(op)}),
                      .op_name = op,
                      .arguments = {iArgs, tArgs, bArgs, {}}};
  if (node.op.type != OpType::kCustom && node.op.type != OpType::kLogic) {
    // The file has 32 bits for each.
    for (const Index axis : iArgs) {
      if (axis != static_cast<int>(axis))
        fail(ND4J_STATUS_BAD_DIMENSIONS, "axis ", axis, " is out of range");
    }
    std::swap(node.dimensions, node.arguments.integers);
  }
  node.id = draft_->claim_id(name);
  draft_->graph.nodes.push_back(std::move(node));
  draft_->inputs.push_back(inputs);
}

void GraphBuilder::controlDependency(const std::string& name, const std::string& earlier) {
  draft_->dependencies.emplace_back(name, earlier);
}

void GraphBuilder::output(const std::string& name) { draft_->outputs.push_back(name); }

Graph GraphBuilder::build() const {
  return Graph(std::make_shared<const Plan>(plan_of(draft_->resolved())));
}

std::vector<unsigned char> GraphBuilder::toFlatBuffer() const {
  const Definition graph = draft_->resolved();
  plan_of(graph);
  return write_flat_graph(graph);
}

void GraphBuilder::save(const std::string& path) const {
  const std::vector<unsigned char> bytes = toFlatBuffer();
  write_file(path, bytes.data(), std::ssize(bytes));
}

}  // namespace graph
}  // namespace sd
