package org.nd4j.nativeblas;

import org.infobind.Pointer;

/** Internal: the superclass through which each generated class implements the interface. */
abstract class AbstractNativeOps implements NativeOps {
  AbstractNativeOps() {
    failures().listenOnce(this::addFailureListener);
  }

  /** One for each back end. The preset writes this method and the next three. */
  abstract Failures failures();

  abstract void addFailureListener();

  abstract InternalArrayCalls arrayCalls();

  abstract InternalGraphCalls graphCalls();

  static AbstractNativeOps behind(NativeOps ops) {
    if (ops instanceof AbstractNativeOps generated) return generated;
    throw new IllegalArgumentException("the ops are not an Nd4jCpu or an Nd4jCuda");
  }

  /** Keeps any scope that happens to be open from freeing what the whole process uses. */
  static <P extends Pointer> P immortal(P pointer) {
    pointer.deallocate(false);
    return pointer;
  }
}
