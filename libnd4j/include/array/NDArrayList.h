#ifndef LIBND4J_ARRAY_NDARRAYLIST_H
#define LIBND4J_ARRAY_NDARRAYLIST_H

#include <map>
#include <vector>

#include "array/NDArray.h"

namespace sd {

/** Arrays of one type and shape, written by index in any order. For one thread at a time. */
class ND4J_EXPORT NDArrayList {
 public:
  /** Stores a copy, in place of any earlier one at that index. */
  void write(int index, const NDArray& array);
  /** The stored array itself. An index that was never written throws. */
  NDArray read(int index) const;
  bool isWritten(int index) const;
  /** How many indices have been written. */
  int elements() const { return static_cast<int>(arrays_.size()); }

  /** Replaces the contents with copies of the slices along an axis. */
  void unstack(const NDArray& array, int axis = 0);
  /** Joins the arrays along a new first axis. Their indices must run from 0 with no gap. */
  NDArray stack() const;
  /** Joins the arrays at these indices along a new first axis. */
  NDArray pick(const std::vector<Nd4jLong>& indices) const;

 private:
  std::map<int, NDArray> arrays_;
};

}  // namespace sd

#endif
