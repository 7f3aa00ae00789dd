#ifndef LIBND4J_GRAPH_ARGUMENTSLIST_H
#define LIBND4J_GRAPH_ARGUMENTSLIST_H

#include <initializer_list>
#include <utility>
#include <vector>

#include "system/dll.h"

namespace sd::graph {

/** Values in a scope: each a node's id and which of its outputs. Node 0 has the scope's inputs. */
class ND4J_EXPORT ArgumentsList {
 public:
  ArgumentsList() = default;
  ArgumentsList(std::initializer_list<std::pair<int, int>> values) : values_(values) {}

  void push_back(int nodeId, int index) { values_.emplace_back(nodeId, index); }
  int size() const { return static_cast<int>(values_.size()); }

 private:
  friend class GraphState;

  std::vector<std::pair<int, int>> values_;
};

}  // namespace sd::graph

#endif
