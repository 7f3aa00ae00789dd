#ifndef LIBND4J_GRAPH_CONTEXT_H
#define LIBND4J_GRAPH_CONTEXT_H

#include <map>
#include <memory>

#include "array/NDArray.h"
#include "graph/ContextPrototype.h"
#include "graph/Stash.h"

namespace sd::graph {

/** The arrays and arguments of one op call. For one thread at a time. */
class ND4J_EXPORT Context : public ContextPrototype {
 public:
  void setInputArray(int index, const NDArray& array) { inputs_.insert_or_assign(index, array); }
  /** Optional: an op that finds no output set allocates them all, and leaves them here. */
  void setOutputArray(int index, const NDArray& array) { outputs_.insert_or_assign(index, array); }
  NDArray inputArray(int index) const;
  NDArray outputArray(int index) const;
  int inputCount() const { return static_cast<int>(inputs_.size()); }
  int outputCount() const { return static_cast<int>(outputs_.size()); }
  /** Forgets the inputs and outputs, and keeps the arguments. */
  void clearArrays();

  /** The id of the node that is running, or 0 outside a graph. */
  int nodeId() const { return node_; }
  /** That of the run's VariableSpace. Outside a graph there is none, and this throws. */
  Stash& getStash() const;

 private:
  friend struct internal::Access;

  std::map<int, NDArray> inputs_;
  std::map<int, NDArray> outputs_;
  int node_ = 0;
  std::shared_ptr<Stash> stash_;
};

}  // namespace sd::graph

#endif
