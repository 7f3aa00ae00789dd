// A graph, what goes into a run of it, and what comes out.
#include "graph/Graph.h"

#include "common/array/files.h"
#include "common/graph/flat_format.h"
#include "common/graph/plan.h"
#include "graph/ResultWrapper.h"

namespace sd::graph {

using namespace internal;

Graph Graph::fromFile(const std::string& path, const std::vector<std::string>& outputs) {
  return blaming(path, [&] {
    InputFile file(path.c_str());
    require_flat_size(file.size());
    return fromFlatBuffer(file.read(0, file.size()).get(), file.size(), outputs);
  });
}

Graph Graph::fromFlatBuffer(const void* bytes, Nd4jLong size,
                            const std::vector<std::string>& outputs) {
  return Graph(std::make_shared<const Plan>(plan_of(read_flat_graph(bytes, size), outputs)));
}

Nd4jLong Graph::id() const { return plan_->id; }

std::vector<std::string> Graph::getInputNames() const {
  std::vector<std::string> names;
  for (const int variable : plan_->needed_variables) {
    if (!plan_->variables[variable].value) names.push_back(plan_->variables[variable].name);
  }
  return names;
}

VariablesSet Graph::execute(const VariableSpace& space, Nd4jLong maxTurns) const {
  return run(*plan_, space.variables_, space.stash_, TurnBudget(maxTurns));
}

void VariableSpace::putVariable(const std::string& name, const NDArray& array) {
  if (name.empty()) fail(ND4J_STATUS_BAD_INPUT, "the variable's name is empty");
  put({array, name, 0, 0});
}

void VariableSpace::putVariable(int id, const NDArray& array) { putVariable(id, 0, array); }

void VariableSpace::putVariable(int id, int index, const NDArray& array) {
  put({array, "", id, index});
}

void VariableSpace::put(const Variable& variable) {
  std::erase_if(variables_, [&](const Variable& earlier) {
    return earlier.getName() == variable.getName() && earlier.id() == variable.id() &&
           earlier.index() == variable.index();
  });
  variables_.push_back(variable);
}

void Stash::storeArray(int nodeId, const std::string& name, const NDArray& array) {
  arrays_.insert_or_assign({nodeId, name}, array.dup());
}

bool Stash::checkStash(int nodeId, const std::string& name) const {
  return arrays_.contains({nodeId, name});
}

NDArray Stash::extractArray(int nodeId, const std::string& name) const {
  const auto found = arrays_.find({nodeId, name});
  if (found == arrays_.end())
    fail(ND4J_STATUS_BAD_INPUT, "the stash has no '", name, "' of node ", nodeId);
  return found->second;
}

Variable VariablesSet::at(int position) const {
  require_index(position, size());
  return variables_[position];
}

Variable VariablesSet::at(const std::string& name) const {
  const auto found = std::ranges::find(variables_, name, &Variable::getName);
  if (found == variables_.end()) fail(ND4J_STATUS_BAD_INPUT, "no output is named '", name, "'");
  return *found;
}

ResultWrapper::ResultWrapper(Nd4jLong graphId, const VariablesSet& outputs)
    : bytes_(write_flat_result(graphId, outputs)) {}

}  // namespace sd::graph
