#ifndef LIBND4J_GRAPH_VARIABLESPACE_H
#define LIBND4J_GRAPH_VARIABLESPACE_H

#include <memory>
#include <string>
#include <vector>

#include "graph/Stash.h"
#include "graph/Variable.h"

namespace sd::graph {

/** What a run starts from: its inputs and its stash. For one thread at a time. */
class ND4J_EXPORT VariableSpace {
 public:
  /** Gives a placeholder its value, or overrides a constant. A run never writes to the array. */
  void putVariable(const std::string& name, const NDArray& array);
  void putVariable(int id, const NDArray& array);
  void putVariable(int id, int index, const NDArray& array);
  /** Forgets the inputs, and keeps the stash. */
  void dropVariables() { variables_.clear(); }

  /** Copies of a space share one. */
  Stash& getStash() const { return *stash_; }

 private:
  friend class Graph;

  void put(const Variable& variable);

  std::vector<Variable> variables_;
  std::shared_ptr<Stash> stash_ = std::make_shared<Stash>();
};

}  // namespace sd::graph

#endif
