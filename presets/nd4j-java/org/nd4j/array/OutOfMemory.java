package org.nd4j.array;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.infobind.Pointer;
import org.nd4j.nativeblas.Nd4jException;

/** A device can fill up with forgotten arrays before the runtime sees a reason to collect them. */
final class OutOfMemory {
  private static final int COLLECTIONS = 3;

  private OutOfMemory() {}

  /** For a call that changes nothing if it cannot allocate. */
  static <T> T retrying(Supplier<T> call) {
    for (int collections = 0;; collections++) {
      try {
        return call.get();
      } catch (Nd4jException failure) {
        if (collections == COLLECTIONS || !failure.getMessage().contains("out of memory"))
          throw failure;
      }
      System.gc();
      // Another thread queues what the collection found.
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5L << 2 * collections));
      Pointer.deallocateReferences();
    }
  }

  static void runRetrying(Runnable call) {
    retrying(() -> {
      call.run();
      return null;
    });
  }
}
