#ifndef LIBND4J_GRAPH_VARIABLE_H
#define LIBND4J_GRAPH_VARIABLE_H

#include <string>
#include <utility>

#include "array/NDArray.h"

namespace sd::graph {

/** An array, and the value of a graph that it stands for. */
class ND4J_EXPORT Variable {
 public:
  Variable(const NDArray& array, std::string name, int id, int index)
      : array_(array), name_(std::move(name)), id_(id), index_(index) {}

  NDArray getNDArray() const { return array_; }
  const std::string& getName() const { return name_; }
  /** The id of the node, placeholder or constant. */
  int id() const { return id_; }
  /** Which of the node's outputs it is. */
  int index() const { return index_; }

 private:
  NDArray array_;
  std::string name_;
  int id_;
  int index_;
};

}  // namespace sd::graph

#endif
