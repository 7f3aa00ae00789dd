package org.infobind.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** Internal: the one FFM stub through which native code reaches every callback and override. */
final class FfmUpcalls {
  private FfmUpcalls() {}

  static void start() {
    try {
      Native.useUpcallStub(Foreign.upcall(MethodHandles.lookup().findStatic(
          FfmUpcalls.class, "call", MethodType.methodType(long.class, long.class))));
    } catch (ReflectiveOperationException e) {
      throw Foreign.failure(e);
    }
  }

  /** The JVM ends the process if anything leaves an upcall. */
  private static long call(long frame) {
    try {
      return Upcalls.call(frame);
    } catch (Throwable thrown) {
      Native.carry(thrown);
      return 0;
    }
  }
}
