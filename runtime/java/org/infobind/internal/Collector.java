package org.infobind.internal;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Internal: frees what programs forgot to close. The garbage collector cannot see native memory, so
 * this class asks for a collection whenever that memory has doubled.
 */
public final class Collector extends Thread {
  static final ReferenceQueue<Object> QUEUE = new ReferenceQueue<>();
  /** The most bytes that pointers may own, or 0 for no limit. */
  public static final long MAX_BYTES = ByteCounts.property("org.infobind.maxBytes");

  private static final long LEAST_GROWTH = 256L << 20;
  private static final long ENQUEUE_WAIT_MILLIS = 100;
  private static final int TRIES_BEFORE_FAILING = 3;
  private static final AtomicBoolean RELIEVING = new AtomicBoolean();
  private static volatile long threshold = LEAST_GROWTH;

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
    // Other threads only help to free: waiting here could deadlock with a deallocator.
    if (Ledger.totalWeight() <= threshold || RELIEVING.getAndSet(true)) return;
    try {
      collect();
      threshold = thresholdAfter(Ledger.totalWeight());
    } finally {
      RELIEVING.set(false);
    }
  }

  /** Where the next collection is due, if this much memory outlived the last. */
  static long thresholdAfter(long survivingBytes) {
    return Math.max(survivingBytes + LEAST_GROWTH, 2 * survivingBytes);
  }

  /** Throws unless {@code bytes} more fit under the user's limit. */
  static void reserve(long bytes) {
    if (!makeRoom(bytes)) throw overLimit(bytes);
  }

  /** For what native code has already allocated: frees it and throws, unless it fits. */
  static void admit(Allocation allocation) {
    if (makeRoom(0)) return;
    allocation.free();
    throw overLimit(allocation.bytes);
  }

  private static boolean makeRoom(long bytes) {
    for (int tries = 0; bytes > MAX_BYTES - Ledger.totalBytes(); tries++) {
      if (tries == TRIES_BEFORE_FAILING || bytes > MAX_BYTES) return false;
      collect();
    }
    return true;
  }

  private static OutOfMemoryError overLimit(long bytes) {
    return new OutOfMemoryError("cannot allocate " + bytes + " bytes: " + Ledger.totalBytes()
        + " are in use and org.infobind.maxBytes is " + MAX_BYTES);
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
    Allocation allocation = (Allocation) found;
    try {
      if (allocation.free() && allocation.site != null) allocation.site.collected();
    } catch (RuntimeException | Error e) {
      // The failed deallocator belongs to no caller on this thread.
      Thread thread = Thread.currentThread();
      thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
    }
  }
}
