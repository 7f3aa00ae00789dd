// The calls of NativeOps.h that concern a device. Here the host is the only one.
#include "NativeOps.h"

Nd4jPointer dbSpecialBuffer(OpaqueDataBuffer*) { return nullptr; }

Nd4jPointer getConstantShapeBufferSpecial(OpaqueConstantShapeBuffer*) { return nullptr; }
