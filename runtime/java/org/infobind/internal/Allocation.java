package org.infobind.internal;

import java.lang.ref.PhantomReference;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;

/** Internal: one owned native resource. It is freed once, by a close or by the collector. */
public final class Allocation extends PhantomReference<Object> {
  private static final AtomicIntegerFieldUpdater<Allocation> REFERENCES =
      AtomicIntegerFieldUpdater.newUpdater(Allocation.class, "references");

  /** Stands for memory that Java does not free. */
  static final Allocation NEVER_CLOSED = new Allocation(null, 0, 0, null);

  final long address;
  final long bytes;
  /** Null for memory that {@code free} releases. It changes when C++ comes to share the object. */
  Runnable deallocator;
  boolean closed;
  /** Native code made the object, which may be of a subclass. */
  boolean mayBeLarger;
  /** Null until it points to another allocation, or another to it. */
  Node node;
  /** Null until a java.nio buffer views the memory. */
  Buffers buffers;
  /** Null unless leaks are traced. */
  LeakSite site;

  Ledger ledger;
  /** Its place in the ledger, or -1 while it has none. */
  int slot = -1;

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

  boolean isShared() {
    return deallocator instanceof Deleter deleter && deleter.kind() == Deleter.Kind.SHARED;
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
    if (ledger == null || !ledger.remove(this)) return false;
    if (site != null) site.closed();
    return true;
  }

  /** From now on, every pointer and buffer that views the memory throws. */
  void markClosed() {
    closed = true;
    if (buffers != null) buffers.revoke();
  }

  /** Closes it for Java, while native code may go on using it. */
  void closeAhead() {
    markClosed();
    if (site != null) site.closed();
    site = null;
  }

  /** Frees it now, whatever points to it. */
  boolean free() {
    if (!forget()) return false;
    try {
      destroy();
    } finally {
      if (node != null) Teardown.free(Teardown.unlink(this));
    }
    return true;
  }

  /** Only for the caller to whom {@link #forget} gave true. */
  void destroy() {
    try {
      if (deallocator instanceof Deleter deleter) {
        delete(deleter);
      } else if (deallocator != null) {
        // It may pass the pointer to native code, so that counts as closed only afterwards.
        closed = false;
        deallocator.run();
      } else if (address != 0) {
        Native.free(address);
      }
    } finally {
      markClosed();
    }
  }

  private void delete(Deleter deleter) {
    boolean mayLiveOn = node != null && isShared();
    if (mayLiveOn) Orphans.watch(this, deleter);
    deleter.run();
    if (mayLiveOn) Orphans.check(this);
  }
}
