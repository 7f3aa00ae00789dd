#ifndef LIBND4J_GRAPH_VARIABLESSET_H
#define LIBND4J_GRAPH_VARIABLESSET_H

#include <string>
#include <vector>

#include "graph/Variable.h"

namespace sd::graph {

/** The outputs of a run. Each is dense, in C order, and shares no memory with anything else. */
class ND4J_EXPORT VariablesSet {
 public:
  int size() const { return static_cast<int>(variables_.size()); }
  Variable at(int position) const;
  /** An unknown name throws. */
  Variable at(const std::string& name) const;
  void push_back(const Variable& variable) { variables_.push_back(variable); }

 private:
  std::vector<Variable> variables_;
};

}  // namespace sd::graph

#endif
