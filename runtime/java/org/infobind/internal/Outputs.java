package org.infobind.internal;

/** Internal: lets a Java override lengthen the string or vector that C++ gave it to fill. */
public final class Outputs {
  private Outputs() {}

  public static <P extends Handle> P growable(P p) {
    if (p != null) p.canGrow = true;
    return p;
  }

  /** Makes room for {@code elements} from the position, if this pointer can grow. */
  public static void makeRoom(Handle p, long elements) {
    if (p.canGrow && p.position + elements > p.limit) resize(p, p.position + elements);
  }

  /** Keeps the elements that fit, and adds zeros. False if this pointer cannot grow. */
  public static boolean resize(Handle p, long elements) {
    if (!p.canGrow || elements < 0 || Bounds.isNull(p)) return false;
    long width = p.sizeof();
    long kept = Math.min(p.limit > 0 ? p.limit : p.capacity, elements) * width;
    // With a zero after the last element, which ends a string.
    long bytes = Math.multiplyExact(elements + 1, width);
    if (p.allocation.deallocator != null || bytes > p.allocation.bytes) {
      move(p, kept, Math.max(elements + 1, 2 * p.capacity));
    } else {
      Native.memset(p.address + kept, 0, bytes - kept);
    }
    p.bound(elements);
    return true;
  }

  private static void move(Handle p, long keptBytes, long elements) {
    byte[] kept = new byte[Copies.arrayLength(keptBytes)];
    Native.readArray(p.address, kept, 0, keptBytes);
    long position = p.position;
    Ownership.closeUnchecked(p);
    p.leave();
    Ownership.allocateUnscoped(p, elements, 0);
    Native.writeArray(p.address, kept, 0, keptBytes);
    p.position = position;
  }
}
