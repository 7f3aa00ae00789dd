import static org.nd4j.nativeblas.Nd4jCpu.*;

import org.infobind.LongPointer;
import org.nd4j.nativeblas.Nd4jCpu;
import org.nd4j.nativeblas.OpaqueDataBuffer;

/** A dense array, and the same memory as NativeOps.h takes it. */
record Operand(NDArray array, OpaqueDataBuffer data, LongPointer shape) {
  static final Nd4jCpu OPS = new Nd4jCpu();

  static Operand of(NDArray array) {
    return new Operand(array,
        OPS.dbCreateExternalDataBuffer(array.lengthOf(), array.dataType(), array.buffer(), null),
        array.getShapeInfoAsVector());
  }
}
