package org.infobind.internal;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.Locale;

/**
 * Internal: unchecked access to native memory without a native call. Only this class knows that
 * older JDKs need Unsafe and newer ones java.lang.foreign. Both are reached through constant method
 * handles, which the JIT inlines, so that one class file serves every JDK.
 */
final class Memory {
  private static final int FIRST_JDK_WITH_FOREIGN = 22;
  private static final boolean FOREIGN = Runtime.version().feature() >= FIRST_JDK_WITH_FOREIGN;
  private static final Object ACCESSOR = accessor();

  private static final MethodHandle GET_BYTE = handle("get", "Byte", byte.class);
  private static final MethodHandle GET_SHORT = handle("get", "Short", short.class);
  private static final MethodHandle GET_INT = handle("get", "Int", int.class);
  private static final MethodHandle GET_LONG = handle("get", "Long", long.class);
  private static final MethodHandle PUT_BYTE = handle("put", "Byte", byte.class);
  private static final MethodHandle PUT_SHORT = handle("put", "Short", short.class);
  private static final MethodHandle PUT_INT = handle("put", "Int", int.class);
  private static final MethodHandle PUT_LONG = handle("put", "Long", long.class);

  private Memory() {}

  /** Reads a sign-extended integer. Callers pass a constant width, so the switch folds away. */
  static long get(long address, int width) {
    try {
      switch (width) {
        case 1:
          return (byte) GET_BYTE.invokeExact(address);
        case 2:
          return (short) GET_SHORT.invokeExact(address);
        case 4:
          return (int) GET_INT.invokeExact(address);
        default:
          return (long) GET_LONG.invokeExact(address);
      }
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  static void put(long address, int width, long value) {
    try {
      switch (width) {
        case 1:
          PUT_BYTE.invokeExact(address, (byte) value);
          break;
        case 2:
          PUT_SHORT.invokeExact(address, (short) value);
          break;
        case 4:
          PUT_INT.invokeExact(address, (int) value);
          break;
        default:
          PUT_LONG.invokeExact(address, value);
      }
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  private static RuntimeException unchecked(Throwable e) {
    if (e instanceof Error) throw (Error) e;
    return e instanceof RuntimeException ? (RuntimeException) e : new IllegalStateException(e);
  }

  /** Unsafe, or a memory segment that spans the address space. */
  private static Object accessor() {
    try {
      if (FOREIGN) {
        Class<?> segment = Class.forName("java.lang.foreign.MemorySegment");
        Object start = segment.getField("NULL").get(null);
        return segment.getMethod("reinterpret", long.class).invoke(start, Long.MAX_VALUE);
      }
      Field instance = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      return instance.get(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this JVM gives no access to native memory", e);
    }
  }

  private static MethodHandle handle(String verb, String name, Class<?> type) {
    boolean reads = verb.equals("get");
    MethodType shape = reads ? MethodType.methodType(type, long.class)
                             : MethodType.methodType(void.class, long.class, type);
    MethodHandles.Lookup lookup = MethodHandles.lookup();
    try {
      if (!FOREIGN) return lookup.bind(ACCESSOR, verb.concat(name), shape);
      String constant = "JAVA_".concat(name.toUpperCase(Locale.ROOT));
      if (type != byte.class) constant = constant.concat("_UNALIGNED");
      Field layout = Class.forName("java.lang.foreign.ValueLayout").getField(constant);
      MethodHandle access = lookup.findVirtual(Class.forName("java.lang.foreign.MemorySegment"),
          reads ? "get" : "set", shape.insertParameterTypes(0, layout.getType()));
      return MethodHandles.insertArguments(access, 0, ACCESSOR, layout.get(null));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this JVM gives no access to native memory", e);
    }
  }
}
