#include "common/cpp_api/access.h"
#include "common/graph/plan.h"
#include "graph/GraphState.h"

namespace sd::graph {

using namespace internal;

namespace {

using Arrays = std::vector<NDArray>;

/// A scope as a graph whose placeholders are the outputs of node 0.
class PlannedScope {
 public:
  PlannedScope(Index id, Definition graph, Index inputs, const std::shared_ptr<Stash>& stash)
      : label_(concat("scope ", id)), stash_(stash) {
    for (int i = 0; i < inputs; ++i)
      graph.variables.push_back({.id = {0, i}, .is_placeholder = true});
    blaming(label_, [&] {
      if (graph.outputs.empty() && graph.nodes.empty()) fail(ND4J_STATUS_BAD_GRAPH, "it is empty");
      if (graph.outputs.empty()) graph.outputs.push_back({graph.nodes.back().id, 0});
      plan_ = plan_of(graph);
    });
  }

  const std::string& label() const { return label_; }

  Arrays results(const Arrays& arrays) const {
    std::vector<Variable> inputs;
    for (const NDArray& array : arrays)
      inputs.emplace_back(array, "", 0, static_cast<int>(inputs.size()));
    const VariablesSet outputs =
        blaming(label_, [&] { return run(plan_, inputs, stash_, TurnBudget(-1)); });
    Arrays results;
    for (int i = 0; i < outputs.size(); ++i) results.push_back(outputs.at(i).getNDArray());
    return results;
  }

  bool holds_for(const Arrays& arrays) const {
    const Arrays verdicts = results(arrays);
    return blaming(label_, [&] {
      if (verdicts.size() != 1) fail(ND4J_STATUS_BAD_GRAPH, "a condition must return one value");
      return is_true(Access::array(verdicts[0]));
    });
  }

 private:
  std::string label_;
  Plan plan_;
  const std::shared_ptr<Stash>& stash_;
};

Arrays repeat(const PlannedScope& condition, const PlannedScope& body, const Arrays& inputs,
              TurnBudget turns) {
  // Copies, since with no turn these are the results.
  Arrays arrays;
  for (const NDArray& input : inputs) arrays.push_back(input.dup());
  while (condition.holds_for(arrays)) {
    blaming(body.label(), [&] { turns.take_turn(); });
    arrays = body.results(arrays);
    if (arrays.size() != inputs.size()) {
      fail(ND4J_STATUS_BAD_GRAPH, body.label(), ": it returns ", arrays.size(),
           " values for a loop of ", inputs.size());
    }
  }
  return arrays;
}

std::size_t count_scopes(GraphState::Logic logic) {
  if (logic == GraphState::SCOPE) return 1;
  if (logic == GraphState::WHILE) return 2;
  if (logic == GraphState::CONDITIONAL) return 3;
  fail(ND4J_STATUS_BAD_PARAMS, "no logic op has the number ", static_cast<int>(logic));
}

}  // namespace

GraphState::GraphState(Nd4jLong id) : id_(id) {}

GraphState::~GraphState() = default;

Definition& GraphState::scope(Nd4jLong scopeId) const {
  const auto found = scopes_.find(scopeId);
  if (found == scopes_.end()) fail(ND4J_STATUS_BAD_GRAPH, "scope ", scopeId, " is not registered");
  return *found->second;
}

void GraphState::registerScope(int scopeId) {
  if (!scopes_.emplace(scopeId, std::make_unique<Definition>()).second)
    fail(ND4J_STATUS_BAD_GRAPH, "scope ", scopeId, " is already registered");
}

bool GraphState::hasScope(int scopeId) const { return scopes_.contains(scopeId); }

void GraphState::forgetScope(int scopeId) { scopes_.erase(scopeId); }

void GraphState::attachOpToScope(int scopeId, int nodeId, const ops::DeclarableOp& op,
                                 const ArgumentsList& inputs, const ContextPrototype& arguments) {
  if (nodeId == 0) fail(ND4J_STATUS_BAD_GRAPH, "node 0 stands for the scope's inputs");
  NodeDefinition node{.id = nodeId,
                      .op = {OpType::kCustom, op.getOpHash()},
                      .op_name = op.getOpName(),
                      .arguments = arguments_of(arguments)};
  for (const auto& [id, index] : inputs.values_) node.inputs.push_back({id, index});
  scope(scopeId).nodes.push_back(std::move(node));
}

void GraphState::defineReturn(int scopeId, const ArgumentsList& values) {
  std::vector<ValueId>& outputs = scope(scopeId).outputs;
  outputs.clear();
  for (const auto& [id, index] : values.values_) outputs.push_back({id, index});
}

ResultSet GraphState::execute(Logic logic, const std::vector<Nd4jLong>& scopes,
                              const std::vector<NDArray>& inputs) const {
  if (scopes.size() != count_scopes(logic))
    fail(ND4J_STATUS_BAD_ARGUMENTS, "the logic op takes ", count_scopes(logic), " scopes, not ",
         scopes.size());
  std::vector<PlannedScope> planned;
  for (const Index id : scopes) planned.emplace_back(id, scope(id), std::ssize(inputs), stash_);
  Arrays arrays;
  if (logic == WHILE) {
    arrays = repeat(planned[0], planned[1], inputs, TurnBudget(max_turns_));
  } else {
    arrays = planned[logic == SCOPE ? 0 : planned[0].holds_for(inputs) ? 2 : 1].results(inputs);
  }
  ResultSet results;
  for (const NDArray& array : arrays) results.push_back(array);
  return results;
}

}  // namespace sd::graph
