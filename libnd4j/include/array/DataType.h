#ifndef LIBND4J_ARRAY_DATATYPE_H
#define LIBND4J_ARRAY_DATATYPE_H

namespace sd {

/** The element types, under ND4J's numbers. NativeOps.h takes the same numbers as int. */
enum DataType : int {
  BOOL = 1,
  HALF = 3,
  FLOAT32 = 5,
  DOUBLE = 6,
  INT8 = 7,
  INT32 = 9,
  INT64 = 10,
  UINT8 = 11,
  BFLOAT16 = 17
};

}  // namespace sd

#endif
