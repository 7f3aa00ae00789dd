#ifndef LIBND4J_ARRAY_RESULTSET_H
#define LIBND4J_ARRAY_RESULTSET_H

#include <vector>

#include "array/NDArray.h"

namespace sd {

/** The outputs of an op. */
class ND4J_EXPORT ResultSet {
 public:
  int size() const { return static_cast<int>(arrays_.size()); }
  NDArray at(int index) const;
  NDArray operator[](int index) const { return at(index); }
  void push_back(const NDArray& array) { arrays_.push_back(array); }

 private:
  std::vector<NDArray> arrays_;
};

}  // namespace sd

#endif
