/* NativeOps.h must suit a C compiler, and a caller that builds its own shapeInfo. */
#include <stddef.h>

#include "NativeOps.h"

int main(void) {
  enum { kFloat32 = 5, kFloat32Bit = 1 << 13, kAdd = 0 };
  float values[] = {1, 2, 3};
  const Nd4jLong shape[] = {1, 3, 1, kFloat32Bit, 1, 'c'};
  OpaqueDataBuffer* x = dbCreateExternalDataBuffer(3, kFloat32, values, NULL);
  execPairwiseTransform(NULL, kAdd, x, shape, NULL, x, shape, NULL, x, shape, NULL, NULL);
  deleteDataBuffer(x);
  return lastErrorCode() == ND4J_STATUS_OK && values[0] == 2 && values[1] == 4 && values[2] == 6
             ? 0
             : 1;
}
