package org.infobind.internal;

import java.lang.ref.WeakReference;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Internal: the java.nio buffers that view one allocation. A buffer cannot check whether its memory
 * was freed, so a close sets its limit to 0, and then every access throws.
 */
public final class Buffers {
  /** Keeps a pointer reachable until the buffer that views it is collected. */
  private static final class Tie implements Runnable {
    final Handle viewed;

    Tie(Handle viewed) {
      this.viewed = viewed;
    }

    @Override
    public void run() {}
  }

  private final List<WeakReference<Buffer>> lent = new ArrayList<>(2);
  private int nextPruning = 16;

  private Buffers() {}

  /** Makes {@code buffer} keep the memory of {@code p} alive, and end with its close. */
  public static <B extends Buffer> B lend(B buffer, Handle p) {
    if (p.root == null) return buffer;
    Ledger.addUntallied(
        new Allocation(buffer, 0, 0, new Tie(Instances.part(new Handle.Bytes(), p))));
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
    return tie != null && ((Tie) tie.deallocator).viewed.isFreed();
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
