#ifndef LIBND4J_ARRAY_SHAPELIST_H
#define LIBND4J_ARRAY_SHAPELIST_H

#include <vector>

#include "array/DataType.h"
#include "system/dll.h"
#include "system/pointercast.h"

namespace sd {

/** The types and shapes of an op's inputs or outputs. */
class ND4J_EXPORT ShapeList {
 public:
  int size() const { return static_cast<int>(types_.size()); }
  DataType dataTypeAt(int index) const;
  std::vector<Nd4jLong> at(int index) const;
  void push_back(DataType type, const std::vector<Nd4jLong>& shape);

 private:
  std::vector<DataType> types_;
  std::vector<std::vector<Nd4jLong>> shapes_;
};

}  // namespace sd

#endif
