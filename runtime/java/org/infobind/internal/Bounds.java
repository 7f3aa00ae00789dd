package org.infobind.internal;

import java.nio.Buffer;

/** Internal: turns pointers into addresses, refusing those that are closed, null or overrun. */
public final class Bounds {
  private Bounds() {}

  /** The address at the position, or 0 for a null pointer. One past the end is allowed, as in C. */
  public static long address(Handle p) {
    if (p == null) return 0;
    if (p.isClosed()) throw closed(p);
    return p.position == 0 ? p.address : offsetAddress(p);
  }

  private static long offsetAddress(Handle p) {
    if (p.isBounded() && Long.compareUnsigned(p.position, p.capacity) > 0) throw overrun(p, 0, 0);
    return p.address == 0 ? 0 : p.address + p.position * p.sizeof();
  }

  /** The address of one element, counted from the position. */
  public static long element(Handle p, long index, long size) {
    long at = p.position + index;
    if (p.address == 0 || p.isClosed()) throw unusable(p);
    if (p.capacity > 0 ? at < 0 || at >= p.capacity : p.empty) throw overrun(p, index, 1);
    return p.address + at * size;
  }

  /** The same for a typed pointer, whose subclass may be a struct of several numbers. */
  public static long number(Handle p, long index, int width) {
    if (p.sizeof() == width) return element(p, index, width);
    return range(p, Math.multiplyExact(index, width), width);
  }

  /** The address of the element at the position. It seldom needs the size, which is a call. */
  public static long current(Handle p) {
    boolean isFirst = p.position == 0 && p.address != 0 && !p.empty && !p.isClosed();
    return isFirst ? p.address : element(p, 0, p.sizeof());
  }

  /** The address of a run of bytes that starts {@code offset} bytes past the position. */
  public static long range(Handle p, long offset, long bytes) {
    if (p == null) throw new NullPointerException("the pointer is null");
    if (p.address == 0 || p.isClosed()) throw unusable(p);
    long start = p.position * p.sizeof() + offset;
    long total = p.capacity * p.sizeof();
    if (bytes < 0 || p.isBounded() && (start < 0 || start > total || bytes > total - start)) {
      throw new IndexOutOfBoundsException(bytes + " bytes at offset " + start + " are outside the "
          + total + " bytes of this " + name(p));
    }
    return p.address + start;
  }

  /** The bytes from the position to the capacity; {@code Long.MAX_VALUE} if unknown. */
  public static long room(Handle p) {
    return p.isBounded() ? (p.capacity - p.position) * p.sizeof() : Long.MAX_VALUE;
  }

  /** The bytes from the position to the limit; one element if the limit is unknown. */
  public static long remaining(Handle p) {
    if (p.empty) return 0;
    return (p.limit > 0 ? Math.max(p.limit - p.position, 0) : 1) * p.sizeof();
  }

  /** How many elements from the position may be used for as long as {@link #isFreed} is false. */
  public static long plainElements(Handle p) {
    return Checks.ALL || p.address == 0 || p.position < 0 ? 0 : room(p) / p.sizeof();
  }

  public static Allocation allocationOf(Handle p) {
    return p.allocation == null ? Allocation.NEVER_CLOSED : p.allocation;
  }

  public static boolean isFreed(Allocation allocation) {
    return allocation.closed;
  }

  public static boolean isNull(Handle p) {
    return p == null || p.address == 0 || p.isClosed();
  }

  public static void setCapacity(Handle p, long capacity) {
    if (capacity < 0) throw new IllegalArgumentException("negative capacity: " + capacity);
    p.limit = capacity;
    p.capacity = capacity;
    p.empty = false;
    p.isShort = false;
  }

  /** Hides the elements from {@code capacity} on. */
  public static void shrink(Handle p, long capacity) {
    p.bound(capacity);
  }

  /** Makes {@code p} a second name for the memory of {@code source}, in its own element size. */
  public static void alias(Handle p, Handle given) {
    Handle source = Casts.source(given, p.getClass());
    p.address = source.address;
    p.empty = source.empty;
    p.isShort = source.isShort;
    p.owner = source.owner;
    // A hand-written deallocator is often an alias of the object it frees, made just before that
    // object becomes an owner. It must not keep the object reachable.
    p.join(source);
    if ((source.position | source.limit | source.capacity) != 0) {
      long size = source.sizeof();
      scale(p, source.position * size, source.limit * size, source.capacity * size);
    }
    p.isBasePart = source.isBasePart;
    Casts.adjust(p, source);
  }

  /** Points {@code p} at a direct buffer, which it keeps reachable. */
  public static void alias(Handle p, Buffer buffer) {
    p.address = Buffers.address(buffer);
    p.empty = buffer.capacity() == 0;
    long size = Copies.elementSize(buffer);
    scale(p, buffer.position() * size, buffer.limit() * size, buffer.capacity() * size);
    Ownership.addOrigin(p, buffer);
  }

  private static void scale(Handle p, long position, long limit, long capacity) {
    long size = Math.max(p.sizeof(), 1);
    long skew = position % size;
    p.address += skew;
    p.position = position / size;
    p.limit = Math.max(limit - skew, 0) / size;
    p.capacity = Math.max(capacity - skew, 0) / size;
    // Only the size of a base class is known of an object that C++ made.
    boolean isDowncast = p.allocation != null && p.allocation.mayBeLarger && position == 0;
    p.isShort |= capacity > 0 && p.capacity == 0 && !isDowncast;
    p.empty |= p.isShort;
  }

  /** Moves the address by whole elements, keeping the end of the memory where it is. */
  public static void shift(Handle p, long elements) {
    if (elements == 0) return;
    if (p.address == 0 || p.isClosed()) throw unusable(p);
    if (p.isBounded()) {
      if (elements > p.capacity) throw overrun(p, elements - p.position, 0);
      p.capacity -= elements;
      p.empty = p.capacity == 0;
    }
    if (p.limit > 0) p.limit = Math.max(p.limit - elements, 0);
    p.address += elements * p.sizeof();
    if (elements < 0 && p.allocation != null && p.allocation.startsAfter(p.address)) {
      throw new IndexOutOfBoundsException("offset " + elements + " is before this " + name(p));
    }
  }

  static RuntimeException unusable(Handle p) {
    if (p.isClosed()) return closed(p);
    return new NullPointerException("the address of this " + name(p) + " is NULL");
  }

  private static RuntimeException closed(Handle p) {
    String problem = p.isFreed() ? "was closed or moved from" : p.guard.problem();
    return new IllegalStateException("this " + name(p) + " " + problem);
  }

  private static RuntimeException overrun(Handle p, long index, int count) {
    return new IndexOutOfBoundsException((count == 0 ? "position " : "index ")
        + (p.position + index) + " is outside this " + name(p) + " of capacity " + p.capacity);
  }

  static String name(Handle p) {
    Class<?> type = p.getClass();
    return (type.isAnonymousClass() ? type.getSuperclass() : type).getSimpleName();
  }
}
