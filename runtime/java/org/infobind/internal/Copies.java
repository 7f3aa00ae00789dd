package org.infobind.internal;

import java.lang.ref.Reference;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.infobind.CLongPointer;
import org.infobind.Pointer;

/** Internal: checked bulk transfers between native memory and arrays, buffers and strings. */
public final class Copies {
  private static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

  private Copies() {}

  /** Fills part of a primitive array from the position of {@code p}. */
  public static void read(Handle p, Object array, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, Array.getLength(array));
    if (Platforms.WINDOWS_X86_64 && array instanceof long[] longs&& p instanceof CLongPointer) {
      int[] ints = new int[length];
      read(p, ints, 0, length);
      for (int i = 0; i < length; i++) longs[offset + i] = ints[i];
      return;
    }
    long size = elementSize(array);
    Native.readArray(Bounds.range(p, 0, length * size), array, offset * size, length * size);
    Reference.reachabilityFence(p);
  }

  public static void write(Handle p, Object array, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, Array.getLength(array));
    if (Platforms.WINDOWS_X86_64 && array instanceof long[] longs&& p instanceof CLongPointer) {
      int[] ints = new int[length];
      for (int i = 0; i < length; i++) ints[i] = (int) longs[offset + i];
      write(p, ints, 0, length);
      return;
    }
    long size = elementSize(array);
    Native.writeArray(Bounds.range(p, 0, length * size), array, offset * size, length * size);
    Reference.reachabilityFence(p);
  }

  /** Copies bytes between pointers, with what the pointers among those bytes keep alive. */
  public static void move(Handle to, long offset, Handle from, long bytes) {
    long target = Bounds.range(to, offset, bytes);
    long source = Bounds.range(from, 0, bytes);
    Native.memmove(target, source, bytes);
    Cells.keepCopied(to, target, from, source, bytes);
  }

  /** Points {@code p} at a direct buffer, or at a copy of any other. */
  public static void adopt(Pointer p, Buffer buffer) {
    if (buffer == null) return;
    if (buffer.isDirect()) {
      Bounds.alias(p, buffer);
      return;
    }
    Handle handle = Ownership.allocate(p, buffer.capacity(), 0);
    write(handle, contents(buffer.duplicate().clear()), 0, buffer.capacity());
    handle.position = buffer.position();
    handle.limit = buffer.limit();
  }

  /** A view with the same position and limit, which keeps the memory from being collected. */
  public static ByteBuffer asByteBuffer(Handle p) {
    long skipped = p.position * p.sizeof();
    long bytes = skipped + Bounds.remaining(p);
    if (bytes > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          bytes + " bytes do not fit a ByteBuffer; use getPointer and a limit");
    }
    ByteBuffer buffer = Native.newBuffer(Bounds.range(p, -skipped, bytes), (int) bytes);
    return Buffers.lend(buffer.order(ByteOrder.nativeOrder()).position((int) skipped), p);
  }

  /** The number of elements before a zero one, the limit or the capacity, whichever is first. */
  public static int terminatedLength(Handle p) {
    long start = Bounds.range(p, 0, 0);
    int size = p.sizeof();
    long most = (p.limit > 0 ? Math.min(Bounds.remaining(p), Bounds.room(p)) : Bounds.room(p));
    long length = 0;
    if (size == 1) {
      length = Native.strnlen(start, most);
    } else {
      while (length < most / size && Memory.get(start + length * size, size) != 0) length++;
    }
    Reference.reachabilityFence(p);
    return arrayLength(length);
  }

  /** The bytes of a C string. */
  static byte[] bytesAt(long address) {
    byte[] bytes = new byte[arrayLength(Native.strnlen(address, Long.MAX_VALUE))];
    Native.readArray(address, bytes, 0, bytes.length);
    return bytes;
  }

  public static String stringAt(long address) {
    return address == 0 ? null : new String(bytesAt(address), StandardCharsets.UTF_8);
  }

  /** Copies an array, and one zero element, to memory that lives while the result is reachable. */
  public static Handle copyOf(Object array) {
    if (array == null) return null;
    int length = Array.getLength(array);
    Handle copy =
        Ownership.allocateUnscoped(new Handle.Bytes(), (length + 1L) * elementSize(array), 0);
    write(copy, array, 0, length);
    return copy;
  }

  static int arrayLength(long length) {
    if (length > MAX_ARRAY_LENGTH) {
      throw new OutOfMemoryError("a string of " + length + " elements does not fit an array");
    }
    return (int) length;
  }

  /** The element size of a primitive array or a buffer. */
  static int elementSize(Object data) {
    if (data instanceof byte[] || data instanceof boolean[]) return 1;
    if (data instanceof float[] || data instanceof int[]) return 4;
    if (data instanceof double[] || data instanceof long[]) return 8;
    if (data instanceof ByteBuffer) return 1;
    if (data instanceof FloatBuffer || data instanceof IntBuffer) return 4;
    return data instanceof DoubleBuffer || data instanceof LongBuffer ? 8 : 2;
  }

  /** The remaining elements as a new array. This is the only way into a read-only buffer. */
  static Object contents(Buffer buffer) {
    int length = buffer.remaining();
    if (buffer instanceof ByteBuffer b) return ByteBuffer.allocate(length).put(b.slice()).array();
    if (buffer instanceof ShortBuffer b) return ShortBuffer.allocate(length).put(b.slice()).array();
    if (buffer instanceof IntBuffer b) return IntBuffer.allocate(length).put(b.slice()).array();
    if (buffer instanceof LongBuffer b) return LongBuffer.allocate(length).put(b.slice()).array();
    if (buffer instanceof FloatBuffer b) return FloatBuffer.allocate(length).put(b.slice()).array();
    if (buffer instanceof CharBuffer b) return CharBuffer.allocate(length).put(b.slice()).array();
    return DoubleBuffer.allocate(length).put((DoubleBuffer) buffer.slice()).array();
  }

  /** Stores those elements of an array from {@link #contents} that differ from the original. */
  static void restoreChanges(Buffer buffer, Object array, long copy, long original) {
    int size = elementSize(buffer);
    for (int i = 0; i < buffer.remaining(); i++) {
      long offset = (long) i * size;
      if (Memory.get(copy + offset, size) == Memory.get(original + offset, size)) continue;
      int at = buffer.position() + i;
      if (buffer instanceof ShortBuffer b) b.put(at, ((short[]) array)[i]);
      if (buffer instanceof IntBuffer b) b.put(at, ((int[]) array)[i]);
      if (buffer instanceof LongBuffer b) b.put(at, ((long[]) array)[i]);
      if (buffer instanceof FloatBuffer b) b.put(at, ((float[]) array)[i]);
      if (buffer instanceof CharBuffer b) b.put(at, ((char[]) array)[i]);
      if (buffer instanceof DoubleBuffer b) b.put(at, ((double[]) array)[i]);
    }
  }
}
