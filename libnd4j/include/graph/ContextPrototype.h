#ifndef LIBND4J_GRAPH_CONTEXTPROTOTYPE_H
#define LIBND4J_GRAPH_CONTEXTPROTOTYPE_H

#include <vector>

#include "system/dll.h"
#include "system/pointercast.h"

namespace sd::graph {

/** The arguments of an op call, without its arrays. */
class ND4J_EXPORT ContextPrototype {
 public:
  void setTArguments(const std::vector<double>& values) { reals_ = values; }
  void setIArguments(const std::vector<Nd4jLong>& values) { integers_ = values; }
  void setBArguments(const std::vector<bool>& values) { flags_ = values; }
  const std::vector<double>& getTArguments() const { return reals_; }
  const std::vector<Nd4jLong>& getIArguments() const { return integers_; }
  const std::vector<bool>& getBArguments() const { return flags_; }

 private:
  std::vector<double> reals_;
  std::vector<Nd4jLong> integers_;
  std::vector<bool> flags_;
};

}  // namespace sd::graph

#endif
