package org.infobind.internal;

import java.util.concurrent.locks.LockSupport;

/**
 * Internal: asks for a collection when native objects hold memory that no ledger counts, as an
 * image holds its pixels. It reads malloc's total on a thread of its own, and only while such
 * objects are being made.
 */
final class HeapWatcher extends Thread {
  private static final long LEAST_PAUSE_NANOS = 10_000_000;
  /** Reading the total stalls malloc, so it may take only one part in this many of the time. */
  private static final int PAUSE_FACTOR = 50;

  private static final HeapWatcher INSTANCE = new HeapWatcher();
  private static volatile boolean wanted;

  static {
    INSTANCE.start();
  }

  private HeapWatcher() {
    super(null, null, "infobind-heap-watcher", 0, false);
    setDaemon(true);
    setContextClassLoader(null);
  }

  /** Tells that an object with a deallocator was made. */
  static void notice() {
    Collector.awaitCollection();
    if (wanted) return;
    wanted = true;
    LockSupport.unpark(INSTANCE);
  }

  @Override
  public void run() {
    long threshold = Collector.thresholdAfter(uncountedBytes());
    long pause = LEAST_PAUSE_NANOS;
    while (!isInterrupted()) {
      if (!wanted) {
        LockSupport.park();
        continue;
      }
      LockSupport.parkNanos(pause);
      wanted = false;
      long start = Native.threadNanos();
      long bytes = uncountedBytes();
      pause = Math.max(LEAST_PAUSE_NANOS, PAUSE_FACTOR * (Native.threadNanos() - start));
      if (bytes <= threshold || !Collector.beginCollecting()) continue;
      try {
        Collector.collectNow();
        threshold = Collector.thresholdAfter(uncountedBytes());
      } finally {
        Collector.endCollecting();
      }
    }
  }

  private static long uncountedBytes() {
    return Native.mallocBytes() - Ledger.totalBytes();
  }
}
