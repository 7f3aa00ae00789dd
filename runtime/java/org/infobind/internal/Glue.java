package org.infobind.internal;

import java.lang.ref.Reference;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.charset.StandardCharsets;
import java.util.NoSuchElementException;
import java.util.function.LongConsumer;
import org.infobind.CppException;
import org.infobind.Pointer;

/** Internal: what generated methods do to their arguments and results around a native call. */
public final class Glue {
  static volatile boolean hasCallbacks;

  private Glue() {}

  public static long address(Handle p) {
    if (Checks.ALL && p != null && p.isShort) throw tooSmall(p);
    return Bounds.address(p);
  }

  private static RuntimeException tooSmall(Handle p) {
    return new IndexOutOfBoundsException(
        "this " + Bounds.name(p) + " was cast from fewer than its " + p.sizeof() + " bytes");
  }

  /** The address of a value that C reads at once, and that therefore must exist. */
  public static long value(Handle p, String parameter) {
    return Bounds.current(required(p, parameter));
  }

  /** Like {@link #value(Handle, String)}, for a value of several elements. */
  public static <T> T holding(T data, int elements, String parameter) {
    required(data, parameter);
    long length;
    if (data instanceof Handle) {
      length = Bounds.room((Handle) data) / ((Handle) data).sizeof();
    } else {
      length = data instanceof Buffer ? ((Buffer) data).remaining() : Array.getLength(data);
    }
    requireRoom(length, elements, parameter);
    return data;
  }

  /** For a reference, behind which there must be an element, or at least the start of one. */
  public static <P extends Handle> P referred(P p, String parameter) {
    required(p, parameter);
    if (p.empty ? !p.isShort : p.position != 0 && p.position == p.capacity) {
      requireRoom(0, 1, parameter);
    }
    return p;
  }

  /** The address of the same. It is not generic, since javac takes long to infer types. */
  public static long reference(Handle p, String parameter) {
    return address(referred(p, parameter));
  }

  public static <T> T referred(T data, String parameter) {
    requireRoom(roomIn(present(data, parameter)), 1, parameter);
    return data;
  }

  /** The elements that native code can reach, which may lie past a limit. */
  static long roomIn(Object data) {
    if (data instanceof Handle p) return Bounds.room(p) / Math.max(p.sizeof(), 1);
    return data instanceof Buffer b ? b.capacity() - b.position() : Array.getLength(data);
  }

  static void requireRoom(long length, long elements, String parameter) {
    if (length < elements) {
      throw new IndexOutOfBoundsException(
          parameter + " needs " + elements + " elements but has " + length);
    }
  }

  public static <T> T present(T argument, String parameter) {
    if (argument == null) throw new NullPointerException(parameter + " must not be null");
    return argument;
  }

  /** Refuses a NULL address too. */
  public static <T> T required(T argument, String parameter) {
    present(argument, parameter);
    if (argument instanceof Handle && Bounds.address((Handle) argument) == 0) {
      throw new NullPointerException("the address of " + parameter + " must not be NULL");
    }
    return argument;
  }

  public static void keepAlive(Object argument) {
    Reference.reachabilityFence(argument);
  }

  /** Points a new wrapper at a result; null for NULL. */
  public static <P extends Handle> P wrap(P p, long address) {
    if (address == 0) return null;
    p.address = address;
    return p;
  }

  /** Ties a result to an argument that it may point into. */
  public static void borrow(Handle result, Handle argument) {
    Ownership.borrow(result, argument);
    if (Checks.ALL) watchOwner(result, argument);
    Reference.reachabilityFence(argument);
  }

  /** The same for the copies that {@link Stage#held} gave. */
  public static void borrow(Handle result, Object[] copies) {
    if (result == null || copies == null || result.allocation != null) return;
    Ownership.addOrigin(result, copies);
  }

  /** Text and numbers are seldom what a result lies in, unless it is known to. */
  private static void watchOwner(Handle result, Handle source) {
    if (result == null || result.allocation != null || result.guard != null) return;
    if (source == null || source.root != result.root || source.root == null) return;
    if (source.root.allocation == null || Binding.fileOf(source.getClass()) == null) return;
    result.guard = new Guard.Borrowed(source.root.allocation);
  }

  public static String string(long address) {
    return Copies.stringAt(address);
  }

  /** Decodes a string that Java owns, and frees it. */
  public static String string(long address, LongConsumer deleter) {
    try {
      return Copies.stringAt(address);
    } finally {
      if (address != 0) deleter.accept(address);
    }
  }

  /** A C string that lives for as long as the result is reachable. */
  public static Handle copy(String text) {
    return text == null ? null : Copies.copyOf(text.getBytes(StandardCharsets.UTF_8));
  }

  public static <P extends Pointer> P allocate(P p, long count, int alignment) {
    return Ownership.allocate(p, count, alignment);
  }

  /** Fills {@code p} from a value that exists only during a callback. */
  public static <P extends Pointer> P copyValue(P p, long count, int alignment, long address) {
    Handle copy = Ownership.allocate(p, count, alignment);
    Native.memmove(copy.address, address, count * p.sizeof());
    return p;
  }

  /** Stores a callback's by-value result. */
  public static void returnValue(long to, Handle value, long count) {
    long bytes = count * required(value, "the callback's result").sizeof();
    Native.memmove(to, Bounds.range(value, 0, bytes), bytes);
    Reference.reachabilityFence(value);
  }

  /** A callback's buffer argument, whose length C does not tell; null for NULL. */
  public static Buffer oneElement(Pointer p, long address) {
    if (wrap(p, address) == null) return null;
    ((Handle) p).bound(1);
    return p.asBuffer();
  }

  /** Throws it as it is, from code that cannot declare it. */
  @SuppressWarnings("unchecked")
  public static <T extends Throwable> RuntimeException unchecked(Throwable thrown) throws T {
    throw (T) thrown;
  }

  /** The address of a callback's pointer result, which lasts until its next one on this thread. */
  public static long returnPointer(Handle callback, Handle result) {
    Links.keepResult(callback, "call", result);
    return Bounds.address(result);
  }

  /** Makes a result free itself through {@code deleter}. */
  public static <P extends Pointer> P own(P p, LongConsumer deleter) {
    if (p == null) return null;
    long address = ((Handle) p).address;
    Ownership.own(p, () -> deleter.accept(address));
    return p;
  }

  /** Turns a deleter that takes the address of a pointer into one that takes the pointer. */
  public static LongConsumer byCell(LongConsumer deleter) {
    return address -> {
      try (Stage stage = Stage.open()) {
        long cell = stage.scratch(Long.BYTES);
        Memory.put(cell, Long.BYTES, address);
        deleter.accept(cell);
      }
    };
  }

  /** The deleter of memory from {@code malloc}. */
  public static void free(long address) {
    Native.free(address);
  }

  /** Records that a deleter was called by hand. */
  public static void deleted(Handle p) {
    Ownership.freedElsewhere(p);
  }

  /** The same for one that took the address of {@code p}, which can then be used again. */
  public static void deletedByCell(Stage stage, Handle p) {
    if (p == null) return;
    stage.ignoreCell(p);
    Ownership.freedElsewhere(p);
    p.leave();
    p.moveTo(0);
  }

  /** Called by glue that caught a C++ exception; the kinds are those of infobind_abi.h. */
  public static void fail(byte[] message, int kind, long box) {
    String text = text(message);
    throw switch (kind) {
      case -1 -> new IndexOutOfBoundsException(text);
      case -2 -> new NoSuchElementException(text);
      case -3 -> new UnsupportedOperationException(text);
      default -> new CppException(text, new Thrown(box));
    };
  }

  /** Gives the exception of an {@code exception} rule its cause. */
  public static Throwable caused(Throwable exception, byte[] message, long box) {
    CppException cause = new CppException(text(message), new Thrown(box));
    try {
      return exception.initCause(cause);
    } catch (IllegalStateException hasCause) {
      exception.addSuppressed(cause);
      return exception;
    }
  }

  public static String text(byte[] bytes) {
    return new String(bytes, StandardCharsets.UTF_8);
  }

  /** The address of a C function. */
  public static long function(Handle p) {
    if (Bounds.isNull(p)) throw Bounds.unusable(p);
    if (p.root == p && p.owner && p.allocation.deallocator instanceof CallbackType.Slot) {
      throw new AbstractMethodError(p.getClass().getName() + " does not override call()");
    }
    return p.address;
  }

  /** Whether native code has ever been given a way to call Java. */
  public static boolean hasCallbacks() {
    return hasCallbacks;
  }

  /** The array that a critical call pins for this buffer, or null if it has none. */
  public static Object pinnedArray(Buffer buffer) {
    return buffer != null && buffer.hasArray() ? buffer.array() : null;
  }

  /** The byte offset into {@link #pinnedArray}; without one, the address itself. */
  public static long pinnedOffset(Buffer buffer, Stage stage, boolean writable) {
    if (buffer == null || !buffer.hasArray()) {
      return writable ? stage.inOut(buffer) : stage.in(buffer);
    }
    return (long) (buffer.arrayOffset() + buffer.position()) * Copies.elementSize(buffer);
  }
}
