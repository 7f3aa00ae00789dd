#ifndef LIBND4J_GRAPH_RESULTWRAPPER_H
#define LIBND4J_GRAPH_RESULTWRAPPER_H

#include <vector>

#include "graph/VariablesSet.h"

namespace sd::graph {

/** A run's outputs as the bytes of SameDiff's FlatResult. */
class ND4J_EXPORT ResultWrapper {
 public:
  ResultWrapper(Nd4jLong graphId, const VariablesSet& outputs);

  Nd4jLong size() const { return static_cast<Nd4jLong>(bytes_.size()); }
  Nd4jPointer pointer() { return bytes_.data(); }

 private:
  std::vector<unsigned char> bytes_;
};

}  // namespace sd::graph

#endif
