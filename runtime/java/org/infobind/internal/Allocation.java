package org.infobind.internal;

import java.lang.ref.PhantomReference;
import java.util.Map;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;

/** Internal: one owned native resource. It is freed once, by a close or by the collector. */
final class Allocation extends PhantomReference<Object> {
  private static final AtomicIntegerFieldUpdater<Allocation> REFERENCES =
      AtomicIntegerFieldUpdater.newUpdater(Allocation.class, "references");

  final long address;
  final long bytes;
  /** Null for memory that {@code free} releases. It changes when C++ comes to share the object. */
  Runnable deallocator;
  boolean closed;
  /** What the deallocator may still use, and so must outlive it. */
  Map<Long, Object> kept;

  Ledger ledger;
  Allocation previous;
  Allocation next;

  private volatile int references;

  Allocation(Object root, long address, long bytes, Runnable deallocator) {
    super(root, Collector.QUEUE);
    this.address = address;
    this.bytes = bytes;
    this.deallocator = deallocator;
  }

  boolean contains(long target) {
    return target >= address && target - address <= bytes;
  }

  boolean startsAfter(long target) {
    return bytes > 0 && target < address;
  }

  int references() {
    return references;
  }

  void retain() {
    REFERENCES.incrementAndGet(this);
  }

  /** Drops a reference, and tells whether it was the last. */
  boolean release() {
    return references == 0 || REFERENCES.decrementAndGet(this) <= 0;
  }

  /** Stops tracking the resource. Of all callers, on any thread, exactly one gets true. */
  boolean forget() {
    return ledger.remove(this);
  }

  boolean free() {
    if (!forget()) return false;
    try {
      // A deallocator may pass the pointer to native code, so it is marked closed only afterwards.
      if (deallocator != null) {
        deallocator.run();
      } else {
        Native.free(address);
      }
    } finally {
      closed = true;
      kept = null;
    }
    return true;
  }
}
