package org.infobind.internal;

import java.lang.ref.Reference;
import java.util.Objects;

/**
 * Internal: reads and writes elements, struct fields and globals. The owner stays reachable until
 * each access is over.
 */
public final class Fields {
  /** Stands for the owner of every global, so that what they point to is kept for good. */
  static final Handle GLOBALS = new Handle.Bytes();

  static {
    GLOBALS.root = GLOBALS;
  }

  private Fields() {}

  /** A receiver for the accessors of the global at {@code address}. */
  public static Handle global(long address) {
    Handle global = new Handle.Bytes();
    global.address = address;
    global.root = GLOBALS;
    return global;
  }

  public static int index(int index, int count) {
    return Objects.checkIndex(index, count);
  }

  /** The address of a member of the element at the position. */
  public static long at(Handle p, long offset) {
    return Bounds.current(p) + offset;
  }

  /** Reads a sign-extended integer of {@code width} bytes from the memory of {@code owner}. */
  public static long read(Handle owner, long address, int width) {
    long value = Memory.get(address, width);
    Reference.reachabilityFence(owner);
    return value;
  }

  public static void write(Handle owner, long address, int width, long value) {
    Memory.put(address, width, value);
    Reference.reachabilityFence(owner);
  }

  public static boolean getBoolean(Handle p, long offset) {
    return getByte(p, offset) != 0;
  }

  public static byte getByte(Handle p, long offset) {
    return (byte) read(p, at(p, offset), Byte.BYTES);
  }

  public static short getShort(Handle p, long offset) {
    return (short) read(p, at(p, offset), Short.BYTES);
  }

  public static int getInt(Handle p, long offset) {
    return (int) read(p, at(p, offset), Integer.BYTES);
  }

  public static long getLong(Handle p, long offset) {
    return read(p, at(p, offset), Long.BYTES);
  }

  public static float getFloat(Handle p, long offset) {
    return Float.intBitsToFloat(getInt(p, offset));
  }

  public static double getDouble(Handle p, long offset) {
    return Double.longBitsToDouble(getLong(p, offset));
  }

  public static void putBoolean(Handle p, long offset, boolean value) {
    write(p, at(p, offset), Byte.BYTES, value ? 1 : 0);
  }

  public static void putByte(Handle p, long offset, byte value) {
    write(p, at(p, offset), Byte.BYTES, value);
  }

  public static void putShort(Handle p, long offset, short value) {
    write(p, at(p, offset), Short.BYTES, value);
  }

  public static void putInt(Handle p, long offset, int value) {
    write(p, at(p, offset), Integer.BYTES, value);
  }

  public static void putLong(Handle p, long offset, long value) {
    write(p, at(p, offset), Long.BYTES, value);
  }

  public static void putFloat(Handle p, long offset, float value) {
    putInt(p, offset, Float.floatToRawIntBits(value));
  }

  public static void putDouble(Handle p, long offset, double value) {
    putLong(p, offset, Double.doubleToRawLongBits(value));
  }

  /** Points {@code result} where a pointer member points; null for NULL. */
  public static <P extends Handle> P getPointer(Handle p, long offset, P result) {
    return load(p, at(p, offset), result);
  }

  public static String getString(Handle p, long offset) {
    Handle text = getPointer(p, offset, new Handle.Bytes());
    String decoded = Copies.stringAt(Bounds.address(text));
    Reference.reachabilityFence(text);
    return decoded;
  }

  /** Stores a pointer, and keeps its target alive for as long as the memory of {@code p}. */
  public static void putPointer(Handle p, long offset, Handle value) {
    store(p, at(p, offset), value);
  }

  public static <P extends Handle> P load(Handle owner, long cell, P result) {
    long address = read(owner, cell, Long.BYTES);
    if (address == 0) return null;
    result.address = address;
    if (Cells.kept(owner, cell) instanceof Handle stored) Ownership.borrow(result, stored);
    Ownership.borrow(result, owner);
    return result;
  }

  public static void store(Handle owner, long cell, Handle value) {
    write(owner, cell, Long.BYTES, Bounds.address(value));
    Cells.keep(owner, cell, value);
  }

  /** The array that a {@code T**} member points to. */
  public static Handle target(Handle p, long offset) {
    Handle array = getPointer(p, offset, new Handle.Bytes());
    if (array == null) throw new NullPointerException("the member is NULL");
    if (array.root == null) array.root = Ownership.rootOf(p);
    return array;
  }

  /** The offset of element {@code index} in such an array, checked where Java allocated it. */
  public static long pointerOffset(Handle array, int index) {
    return checkFlexible(array, (long) index * Long.BYTES, Long.BYTES, index);
  }

  /** Points {@code view} at a member. {@code bytes} is its size, or -1 for a flexible array. */
  public static <P extends Handle> P view(Handle p, long offset, long bytes, P view) {
    view.address = at(p, offset);
    Instances.part(view, p);
    long room = bytes >= 0 ? bytes : roomAfter(p, view.address);
    if (room != Long.MAX_VALUE && view.sizeof() > 0) view.bound(room / view.sizeof());
    return view;
  }

  /** Copies a struct or a complex number into a member. */
  public static void assign(Handle p, long offset, long bytes, Handle value) {
    long target = at(p, offset);
    long source = Bounds.range(Glue.required(value, "the value"), 0, bytes);
    Native.memmove(target, source, bytes);
    Cells.keepCopied(p, target, value, source, bytes);
  }

  /** Returns {@code offset} if that element of a flexible array can lie in the allocation. */
  public static long checkFlexible(Handle p, long offset, long bytes, int index) {
    if (index < 0 || roomAfter(p, at(p, 0)) - offset < bytes) {
      throw new IndexOutOfBoundsException("index " + index + " is outside the allocated memory");
    }
    return offset;
  }

  private static long roomAfter(Handle p, long address) {
    Allocation allocation = p.allocation;
    if (allocation == null || allocation.bytes == 0 || !allocation.contains(address)) {
      return Long.MAX_VALUE;
    }
    return allocation.address + allocation.bytes - address;
  }
}
