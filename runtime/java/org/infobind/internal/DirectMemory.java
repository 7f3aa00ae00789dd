package org.infobind.internal;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle.AccessMode;
import java.lang.reflect.Field;
import java.util.Locale;

/**
 * Internal: loads and stores that the JIT inlines. Older JDKs need Unsafe for them and newer ones
 * java.lang.foreign. Both are reached through constant method handles, so that one class file
 * serves every JDK.
 */
final class DirectMemory {
  static final MethodHandle GET_BYTE = handle("get", "Byte", byte.class);
  static final MethodHandle GET_SHORT = handle("get", "Short", short.class);
  static final MethodHandle GET_INT = handle("get", "Int", int.class);
  static final MethodHandle GET_LONG = handle("get", "Long", long.class);
  static final MethodHandle PUT_BYTE = handle("put", "Byte", byte.class);
  static final MethodHandle PUT_SHORT = handle("put", "Short", short.class);
  static final MethodHandle PUT_INT = handle("put", "Int", int.class);
  static final MethodHandle PUT_LONG = handle("put", "Long", long.class);

  private static final int WARM_UP_ROUNDS = 20_000;

  private DirectMemory() {}

  /** Initialising this class does the work. */
  static void prepare() {}

  /**
   * Gives the JDK's code behind each handle a profile. A loop that is already hot is compiled again
   * as soon as it changes over, and the JIT would not inline what has hardly run.
   */
  static void warmUp() {
    long cell = Native.malloc(Long.BYTES);
    if (cell == 0) return;
    try {
      for (int i = 0; i < WARM_UP_ROUNDS; i++) {
        PUT_LONG.invokeExact(cell, (long) GET_LONG.invokeExact(cell));
        PUT_INT.invokeExact(cell, (int) GET_INT.invokeExact(cell));
        PUT_SHORT.invokeExact(cell, (short) GET_SHORT.invokeExact(cell));
        PUT_BYTE.invokeExact(cell, (byte) GET_BYTE.invokeExact(cell));
      }
    } catch (Throwable e) {
      throw Glue.unchecked(e);
    } finally {
      Native.free(cell);
    }
  }

  private static MethodHandle handle(String verb, String name, Class<?> type) {
    boolean reads = verb.equals("get");
    MethodType shape = reads ? MethodType.methodType(type, long.class)
                             : MethodType.methodType(void.class, long.class, type);
    try {
      if (!Backend.JDK_HAS_FFM) return MethodHandles.lookup().bind(unsafe(), verb + name, shape);
      return Foreign.access(reads ? AccessMode.GET : AccessMode.SET,
          "JAVA_" + name.toUpperCase(Locale.ROOT) + (type == byte.class ? "" : "_UNALIGNED"));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this JVM gives no access to native memory", e);
    }
  }

  private static Object unsafe() throws ReflectiveOperationException {
    Field instance = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
    instance.setAccessible(true);
    return instance.get(null);
  }
}
