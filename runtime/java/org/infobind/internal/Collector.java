package org.infobind.internal;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;

/**
 * Internal: frees what programs forgot to close. The garbage collector cannot see native memory, so
 * this class asks for a collection whenever that memory has doubled.
 */
public final class Collector extends Thread {
  static final ReferenceQueue<Object> QUEUE = new ReferenceQueue<>();
  /** The most bytes that pointers may own, or 0 for no limit. */
  public static final long MAX_BYTES = ByteCounts.property("org.infobind.maxBytes");

  private static final long LEAST_THRESHOLD = 256L << 20;
  private static final long ENQUEUE_WAIT_MILLIS = 100;
  private static final int TRIES_BEFORE_FAILING = 3;
  private static volatile long threshold = LEAST_THRESHOLD;

  static {
    new Collector().start();
  }

  private Collector() {
    super(null, null, "infobind-collector", 0, false);
    setDaemon(true);
    setContextClassLoader(null);
  }

  @Override
  public void run() {
    while (true) {
      try {
        free(QUEUE.remove());
      } catch (InterruptedException e) {
        return;
      }
    }
  }

  /** Frees whatever the garbage collector has already found. */
  public static void drain() {
    for (Reference<?> found = QUEUE.poll(); found != null; found = QUEUE.poll()) free(found);
  }

  static void relieve() {
    drain();
    if (Ledger.totalWeight() <= threshold) return;
    collect();
    threshold = Math.max(LEAST_THRESHOLD, 2 * Ledger.totalWeight());
  }

  /** Throws unless {@code bytes} more fit under the user's limit. */
  static void reserve(long bytes) {
    for (int tries = 0; bytes > MAX_BYTES - Ledger.totalBytes(); tries++) {
      if (tries == TRIES_BEFORE_FAILING || bytes > MAX_BYTES) {
        throw new OutOfMemoryError("cannot allocate " + bytes + " bytes: " + Ledger.totalBytes()
            + " are in use and org.infobind.maxBytes is " + MAX_BYTES);
      }
      collect();
    }
  }

  static void collect() {
    // References are queued by another thread after the collection; the marker tells when.
    ReferenceQueue<Object> markers = new ReferenceQueue<>();
    Reference<Object> marker = new WeakReference<>(new Object(), markers);
    System.gc();
    try {
      markers.remove(ENQUEUE_WAIT_MILLIS);
      for (Reference<?> found = QUEUE.remove(1); found != null; found = QUEUE.remove(1)) {
        free(found);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      drain();
    }
    Reference.reachabilityFence(marker);
  }

  private static void free(Reference<?> found) {
    try {
      ((Allocation) found).free();
    } catch (RuntimeException | LinkageError e) {
      // The failed deallocator belongs to no caller on this thread.
      Thread thread = Thread.currentThread();
      thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
    }
  }
}
