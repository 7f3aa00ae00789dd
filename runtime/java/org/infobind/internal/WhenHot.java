package org.infobind.internal;

/**
 * Internal: a faster way to do something, which takes tens of milliseconds to set up. That happens
 * only after many uses of the slower way, and on a thread of its own, so no call waits for it.
 */
abstract class WhenHot implements Runnable {
  private static final int USES = 100_000;

  /** Threads may lose each other's counts, but cannot skip a number. */
  private int uses;

  /** It may be called more than once. */
  abstract void speedUp();

  final void use() {
    if (++uses == USES) start();
  }

  private void start() {
    try {
      Thread thread = new Thread(null, this, "infobind-linker", 0, false);
      thread.setDaemon(true);
      thread.start();
    } catch (OutOfMemoryError | StackOverflowError noRoomNow) {
      uses = 0;
    }
  }

  @Override
  public final void run() {
    try {
      speedUp();
    } catch (LinkageError refused) {
      // The JVM denies native access, or the class loader was closed. The slower way still works.
    }
  }
}
