#ifndef LIBND4J_INDEXING_INDICESLIST_H
#define LIBND4J_INDEXING_INDICESLIST_H

#include <initializer_list>
#include <vector>

#include "system/dll.h"
#include "system/pointercast.h"

namespace sd {

/** What to take along one axis. Negative positions count from the end, as in Python. */
class ND4J_EXPORT NDIndex {
 public:
  /** The whole axis. */
  static NDIndex all();
  /** The whole axis, last element first. */
  static NDIndex reversed();
  /** One position. The axis is dropped. */
  static NDIndex point(Nd4jLong position);
  /** Python's start:end:stride. Bounds past the axis are clamped, and the stride may be negative.
   */
  static NDIndex interval(Nd4jLong start, Nd4jLong end, Nd4jLong stride = 1);

 private:
  friend class NDArray;

  NDIndex(bool isPoint, Nd4jLong start, Nd4jLong end, Nd4jLong stride)
      : is_point_(isPoint), start_(start), end_(end), stride_(stride) {}

  bool is_point_;
  Nd4jLong start_;
  Nd4jLong end_;
  Nd4jLong stride_;
};

/** One NDIndex for each leading axis. The axes after them are taken whole. */
class ND4J_EXPORT IndicesList {
 public:
  IndicesList() = default;
  IndicesList(std::initializer_list<NDIndex> indices) : indices_(indices) {}

  void push_back(const NDIndex& index) { indices_.push_back(index); }
  int size() const { return static_cast<int>(indices_.size()); }
  NDIndex at(int axis) const;

 private:
  std::vector<NDIndex> indices_;
};

}  // namespace sd

#endif
