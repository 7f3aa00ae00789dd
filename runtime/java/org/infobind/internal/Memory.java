package org.infobind.internal;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.Objects;

/**
 * Internal: unchecked access to native memory. It starts with JNI calls, which need no set-up, and
 * goes over to {@link DirectMemory} in a program that makes many.
 */
final class Memory {
  private static final MethodHandle BY_JNI = marker(Objects.class, "toString");
  /** Nothing calls it. The JIT takes its target for a constant, and compiles again on a change. */
  private static final MutableCallSite WAY = new MutableCallSite(BY_JNI);

  private static final WhenHot SWITCH = new WhenHot() {
    @Override
    void speedUp() {
      DirectMemory.warmUp();
      goDirect();
    }
  };

  private Memory() {}

  static void goDirect() {
    DirectMemory.prepare();
    WAY.setTarget(marker(String.class, "valueOf"));
  }

  /** Reads a sign-extended integer. Callers pass a constant width, so the switch folds away. */
  static long get(long address, int width) {
    if (WAY.getTarget() == BY_JNI) return peek(address, width);
    // In a method of their own, these would seem too seldom called to inline, just after the
    // change.
    try {
      switch (width) {
        case 1:
          return (byte) DirectMemory.GET_BYTE.invokeExact(address);
        case 2:
          return (short) DirectMemory.GET_SHORT.invokeExact(address);
        case 4:
          return (int) DirectMemory.GET_INT.invokeExact(address);
        default:
          return (long) DirectMemory.GET_LONG.invokeExact(address);
      }
    } catch (Throwable e) {
      throw Glue.unchecked(e);
    }
  }

  static void put(long address, int width, long value) {
    if (WAY.getTarget() == BY_JNI) {
      poke(address, width, value);
      return;
    }
    try {
      switch (width) {
        case 1:
          DirectMemory.PUT_BYTE.invokeExact(address, (byte) value);
          break;
        case 2:
          DirectMemory.PUT_SHORT.invokeExact(address, (short) value);
          break;
        case 4:
          DirectMemory.PUT_INT.invokeExact(address, (int) value);
          break;
        default:
          DirectMemory.PUT_LONG.invokeExact(address, value);
      }
    } catch (Throwable e) {
      throw Glue.unchecked(e);
    }
  }

  private static long peek(long address, int width) {
    SWITCH.use();
    return Native.peek(address, width);
  }

  private static void poke(long address, int width, long value) {
    SWITCH.use();
    Native.poke(address, width, value);
  }

  /** Any handle would do. The JDK ships the code for this kind, and takes 6 ms to make another. */
  private static MethodHandle marker(Class<?> owner, String name) {
    try {
      return MethodHandles.lookup().findStatic(
          owner, name, MethodType.methodType(String.class, Object.class));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the JDK lacks " + owner.getName() + "." + name, e);
    }
  }
}
