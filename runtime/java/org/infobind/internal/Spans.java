package org.infobind.internal;

import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Internal: stages an {@code infobind_span}, from which glue makes a string, a vector or a smart
 * pointer. When the stage closes, what the callee changed comes back.
 */
public final class Spans {
  private static final int BYTES = 32;
  private static final long SIZE = 8;
  private static final long OWNER = 16;
  private static final long RESULT = 24;
  private static final long WHOLE = -1;
  private static final long REPLACED = -2;
  private static final long FAILED = -3;

  private Spans() {}

  private static long span(Stage stage, long data, long size, long owner) {
    long span = stage.scratch(BYTES);
    Memory.put(span, Long.BYTES, data);
    Memory.put(span + SIZE, Long.BYTES, size);
    Memory.put(span + OWNER, Long.BYTES, owner);
    Memory.put(span + RESULT, Long.BYTES, 0);
    return span;
  }

  private static long result(long span) {
    if (Memory.get(span + SIZE, Long.BYTES) == FAILED) {
      throw new OutOfMemoryError("cannot copy what the call left in an argument");
    }
    return Memory.get(span + RESULT, Long.BYTES);
  }

  private static boolean isReplaced(long span) {
    return Memory.get(span + SIZE, Long.BYTES) == REPLACED;
  }

  /** A string, which ends at the limit or else at a zero. */
  public static long text(Stage stage, Object text, boolean isWritten) {
    if (text instanceof Handle p && p.limit == 0 && !p.empty && Bounds.address(p) != 0) {
      long length =
          p.sizeof() == 1 ? CStrings.length(p, Long.MAX_VALUE) : Copies.terminatedLength(p);
      return staged(stage, p, Bounds.address(p), length, isWritten);
    }
    return elements(stage, text, isWritten);
  }

  /** A pointer up to its limit, a buffer's remaining elements, an array or a String. */
  public static long elements(Stage stage, Object data, boolean isWritten) {
    if (data == null) return stage.nothing();
    if (data instanceof Handle p) {
      SmartPointers.requireObject(p);
      long address = Bounds.address(p);
      long bytes = address == 0 ? 0 : Bounds.remaining(p);
      if (bytes > 0) Bounds.range(p, 0, bytes);
      return staged(stage, p, address, bytes / p.sizeof(), isWritten);
    }
    if (data instanceof Buffer buffer) {
      long address = stage.buffer(buffer, isWritten);
      return staged(stage, buffer, address, buffer.remaining(), isWritten);
    }
    Object array = data instanceof String text ? text.getBytes(StandardCharsets.UTF_8) : data;
    long address = stage.whole(array, isWritten);
    return staged(stage, array, address, Array.getLength(array), isWritten);
  }

  /** A container class, which the callee gets as it is. */
  public static long whole(Stage stage, Handle container) {
    return container == null ? 0 : span(stage, Bounds.element(container, 0, 0), WHOLE, 0);
  }

  private static long staged(Stage stage, Object data, long address, long size, boolean isWritten) {
    long span = span(stage, address, size, 0);
    List<Object> held = stage.endArgument();
    if (held != null && data instanceof Handle) held.add(data);
    if (isWritten) {
      stage.afterCall(() -> receive(data, address, size, result(span)));
    } else if (held != null) {
      stage.afterCall(() -> {
        long box = result(span);
        if (box == 0) return;
        Handle lasting = new Handle.Bytes();
        Boxes.refill(lasting, box, Deleter.Kind.ARRAY);
        // A holder may point to the contents, which the allocation covers, or to the object.
        lasting.address = Memory.get(span + OWNER, Long.BYTES);
        held.add(lasting);
      });
    }
    return span;
  }

  private static void receive(Object data, long address, long size, long box) {
    if (box == 0) return;
    long newSize = Boxes.size(box);
    long width = data instanceof Handle p ? p.sizeof() : Copies.elementSize(data);
    if (data instanceof Handle p && (newSize != size || address == 0 || holdsObjects(p))) {
      Boxes.refill(p, box, Deleter.Kind.ARRAY);
      return;
    }
    try {
      if (newSize > size) {
        throw new IndexOutOfBoundsException("the call left " + newSize + " elements in an argument "
            + "that holds " + size + "; pass a pointer, which can grow");
      }
      // Memory that the callee left alone may be read-only.
      if (Native.memcmp(address, Boxes.data(box), newSize * width) != 0) {
        Native.memmove(address, Boxes.data(box), newSize * width);
      }
    } finally {
      Boxes.release(box);
    }
  }

  private static boolean holdsObjects(Handle p) {
    return Binding.layoutOf(p.getClass()) != null;
  }

  /** {@code sharer} is the hook that puts an object of Java's own under a shared pointer. */
  public static long shared(Stage stage, Handle p, long address, long sharer, boolean isWritten) {
    if (p == null) return 0;
    if (isWritten) SmartPointers.requireObject(p);
    if (address != 0) stage.handOver(p, address, false);
    long span = span(stage, address, 0, address == 0 ? 0 : SmartPointers.share(p, sharer));
    if (isWritten) {
      stage.afterCall(() -> {
        long box = result(span);
        if (isReplaced(span)) Boxes.refill(p, box, Deleter.Kind.SHARED);
      });
    }
    return span;
  }

  public static long unique(
      Stage stage, Handle p, long address, boolean isWritten, boolean hasHeir) {
    if (p == null) return 0;
    if (address != 0) {
      SmartPointers.requireSoleOwner(p);
      stage.handOver(p, address, true);
    }
    long span = span(stage, address, 0, 0);
    stage.afterCall(() -> {
      if (!isReplaced(span)) return;
      if (address != 0) SmartPointers.handOver(p, hasHeir);
      if (isWritten) Boxes.refill(p, result(span), Deleter.Kind.OBJECT);
    });
    return span;
  }
}
