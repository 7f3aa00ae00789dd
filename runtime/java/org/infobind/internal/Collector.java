package org.infobind.internal;

import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Internal: frees what programs forgot to close. The garbage collector cannot see native memory, so
 * this class asks for a collection whenever that memory has doubled.
 */
public final class Collector extends Thread {
  static final ReferenceQueue<Object> QUEUE = new ReferenceQueue<>();
  /** The most bytes that pointers may own, or 0 for no limit. */
  public static final long MAX_BYTES = ByteCounts.property("org.infobind.maxBytes");

  private static final long LEAST_GROWTH = 256L << 20;
  /** Every wait ends by itself, since a deallocator may need a lock that the waiting thread has. */
  private static final long LONGEST_WAIT_MILLIS = 2000;
  private static final int PAUSES_FOR_OTHER_FREES = 100;
  private static final int TRIES_BEFORE_FAILING = 3;
  /** Held during a collection. Threads that allocate wait for it, or they would outrun it. */
  private static final ReentrantLock COLLECTING = new ReentrantLock();
  private static final AtomicInteger FREEING = new AtomicInteger();
  private static volatile boolean isCollecting;
  private static volatile boolean isSweepDue;
  /** Its referent is garbage, so the next collection queues it. Guarded by {@link Node#LOCK}. */
  private static Reference<Object> sweepSignal;
  private static volatile long threshold = LEAST_GROWTH;

  private static final Collector THREAD = new Collector();

  static {
    THREAD.start();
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
        drain();
      } catch (InterruptedException e) {
        return;
      }
    }
  }

  public static void end() {
    THREAD.interrupt();
  }

  /** Frees whatever the garbage collector has already found. */
  public static void drain() {
    for (Reference<?> found = QUEUE.poll(); found != null; found = QUEUE.poll()) free(found);
    sweepIfDue();
  }

  static void relieve() {
    drain();
    awaitCollection();
    if (Ledger.totalWeight() <= threshold || !beginCollecting()) return;
    try {
      if (Ledger.totalWeight() <= threshold) return;
      collectNow();
      threshold = thresholdAfter(Ledger.totalWeight());
    } finally {
      endCollecting();
    }
  }

  /** Holds back a thread that allocates while another collects. */
  static void awaitCollection() {
    if (isCollecting && beginCollecting()) endCollecting();
  }

  /** False if another thread's collection takes too long, or is waiting for this thread. */
  static boolean beginCollecting() {
    if (Thread.currentThread() instanceof Collector) return false;
    boolean wasInterrupted = Thread.interrupted();
    try {
      if (!COLLECTING.tryLock(LONGEST_WAIT_MILLIS, TimeUnit.MILLISECONDS)) return false;
      isCollecting = true;
      return true;
    } catch (InterruptedException e) {
      wasInterrupted = true;
      return false;
    } finally {
      if (wasInterrupted) Thread.currentThread().interrupt();
    }
  }

  static void endCollecting() {
    if (COLLECTING.getHoldCount() == 1) isCollecting = false;
    COLLECTING.unlock();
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

  private static boolean fits(long bytes) {
    return bytes <= MAX_BYTES - Ledger.totalBytes();
  }

  private static boolean makeRoom(long bytes) {
    awaitCollection();
    if (fits(bytes)) return true;
    if (bytes > MAX_BYTES) return false;
    boolean isAlone = beginCollecting();
    try {
      // A collection that freed something is no failure: others may have taken the room since.
      for (int failures = 0; !fits(bytes);) {
        if (failures == TRIES_BEFORE_FAILING) return false;
        long before = Ledger.totalBytes();
        collectNow();
        if (Ledger.totalBytes() >= before) failures++;
      }
      return true;
    } finally {
      if (isAlone) endCollecting();
    }
  }

  private static OutOfMemoryError overLimit(long bytes) {
    return new OutOfMemoryError("cannot allocate " + bytes + " bytes: " + Ledger.totalBytes()
        + " are in use and org.infobind.maxBytes is " + MAX_BYTES);
  }

  /** Collects garbage, and frees what that finds. */
  static void collectNow() {
    // References are queued by another thread after the collection; the marker tells when.
    ReferenceQueue<Object> markers = new ReferenceQueue<>();
    Reference<Object> marker = new WeakReference<>(new Object(), markers);
    System.gc();
    boolean wasInterrupted = Thread.interrupted();
    try {
      if (marker.refersTo(null)) markers.remove(LONGEST_WAIT_MILLIS);
      for (Reference<?> found = QUEUE.remove(1); found != null; found = QUEUE.remove(1)) {
        free(found);
      }
      awaitOtherFrees();
      sweepIfDue();
    } catch (InterruptedException e) {
      wasInterrupted = true;
      drain();
    } finally {
      if (wasInterrupted) Thread.currentThread().interrupt();
    }
  }

  private static void awaitOtherFrees() {
    long pause = TimeUnit.MILLISECONDS.toNanos(1);
    for (int i = 0; i < PAUSES_FOR_OTHER_FREES && FREEING.get() > 0; i++) {
      LockSupport.parkNanos(pause);
    }
  }

  /** Asks for a search for cycles, and for shared objects that are gone. */
  static void sweepAfterNextCollection() {
    if (sweepSignal == null) sweepSignal = new PhantomReference<>(new Object(), QUEUE);
  }

  /** The same, once the queue is empty. */
  static void sweepSoon() {
    isSweepDue = true;
  }

  private static void sweepIfDue() {
    if (!isSweepDue) return;
    isSweepDue = false;
    Orphans.checkAll();
    Teardown.sweep();
  }

  private static void free(Reference<?> found) {
    FREEING.incrementAndGet();
    try {
      if (found instanceof Allocation allocation) {
        collect(allocation);
      } else {
        synchronized (Node.LOCK) {
          sweepSignal = null;
        }
        sweepSoon();
      }
    } catch (RuntimeException | Error e) {
      report(e);
    } finally {
      FREEING.decrementAndGet();
    }
  }

  private static void collect(Allocation allocation) {
    if (allocation.site != null && allocation.slot >= 0) allocation.site.collected();
    if (allocation.node == null) {
      allocation.free();
    } else {
      Teardown.collect(allocation);
    }
  }

  /** For a failed deallocator that belongs to no caller on this thread. */
  static void report(Throwable failure) {
    Thread thread = Thread.currentThread();
    thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
  }
}
