#ifndef LIBND4J_GRAPH_CONTEXT_H
#define LIBND4J_GRAPH_CONTEXT_H

#include <map>
#include <vector>

#include "array/NDArray.h"

namespace sd::graph {

/** The arrays and arguments of one op call. For one thread at a time. */
class ND4J_EXPORT Context {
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

  void setTArguments(const std::vector<double>& values) { reals_ = values; }
  void setIArguments(const std::vector<Nd4jLong>& values) { integers_ = values; }
  void setBArguments(const std::vector<bool>& values) { flags_ = values; }
  const std::vector<double>& getTArguments() const { return reals_; }
  const std::vector<Nd4jLong>& getIArguments() const { return integers_; }
  const std::vector<bool>& getBArguments() const { return flags_; }

 private:
  std::map<int, NDArray> inputs_;
  std::map<int, NDArray> outputs_;
  std::vector<double> reals_;
  std::vector<Nd4jLong> integers_;
  std::vector<bool> flags_;
};

}  // namespace sd::graph

#endif
