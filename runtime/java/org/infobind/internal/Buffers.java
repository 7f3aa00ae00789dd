package org.infobind.internal;

import java.lang.ref.WeakReference;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Internal: the java.nio buffers that view one allocation. A buffer cannot check whether its memory
 * was freed, so a close sets its limit to 0, and then every access throws.
 */
public final class Buffers {
  private static final long OWNER_CELL = 0;

  private final List<WeakReference<Buffer>> lent = new ArrayList<>(2);
  private int nextPruning = 16;

  private Buffers() {}

  /** Makes {@code buffer} keep the memory of {@code p} alive, and end with its close. */
  public static <B extends Buffer> B lend(B buffer, Handle p) {
    if (p.root == null) return buffer;
    Allocation tie = new Allocation(buffer, 0, 0, null);
    tie.kept = Map.of(OWNER_CELL, p.root);
    Ledger.addUntallied(tie);
    Allocation allocation = p.allocation;
    if (allocation == null) return buffer;
    synchronized (allocation) {
      if (allocation.buffers == null) allocation.buffers = new Buffers();
    }
    allocation.buffers.add(buffer);
    return buffer;
  }

  /** The address of element 0 of a direct buffer. */
  static long address(Buffer buffer) {
    if (buffer.limit() == 0 && buffer.capacity() > 0 && wasRevoked(buffer)) {
      throw new IllegalStateException("the pointer that this buffer views was closed");
    }
    return Native.bufferAddress(buffer);
  }

  private static boolean wasRevoked(Buffer buffer) {
    Allocation tie = Ledger.findUntallied(buffer);
    return tie != null && ((Handle) tie.kept.get(OWNER_CELL)).isClosed();
  }

  private synchronized void add(Buffer buffer) {
    if (lent.size() == nextPruning) {
      lent.removeIf(reference -> reference.refersTo(null));
      nextPruning = 2 * (lent.size() + 1);
    }
    lent.add(new WeakReference<>(buffer));
  }

  synchronized void revoke() {
    for (WeakReference<Buffer> reference : lent) {
      Buffer buffer = reference.get();
      if (buffer != null) buffer.limit(0);
    }
    lent.clear();
  }
}
