#ifndef LIBND4J_GRAPH_STASH_H
#define LIBND4J_GRAPH_STASH_H

#include <map>
#include <string>
#include <utility>

#include "array/NDArray.h"

namespace sd::graph {

/** Where the caller's own ops keep arrays from one turn of a loop, or one run, to the next. */
class ND4J_EXPORT Stash {
 public:
  /** Stores a copy, in place of any earlier one. */
  void storeArray(int nodeId, const std::string& name, const NDArray& array);
  bool checkStash(int nodeId, const std::string& name) const;
  /** The stored array itself, which stays in the stash. One that was never stored throws. */
  NDArray extractArray(int nodeId, const std::string& name) const;
  void clear() { arrays_.clear(); }

 private:
  std::map<std::pair<int, std::string>, NDArray> arrays_;
};

}  // namespace sd::graph

#endif
