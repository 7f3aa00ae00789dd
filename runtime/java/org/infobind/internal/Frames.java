package org.infobind.internal;

/**
 * Internal: the arguments and the result of an upcall. Each has 64 bits, and a float is a double.
 */
public final class Frames {
  private Frames() {}

  public static long argument(long frame, int index) {
    return Memory.get(frame + (long) index * Long.BYTES, Long.BYTES);
  }

  public static double realArgument(long frame, int index) {
    return Double.longBitsToDouble(argument(frame, index));
  }

  static void set(long frame, int index, long slot) {
    Memory.put(frame + (long) index * Long.BYTES, Long.BYTES, slot);
  }

  public static long slot(long value) {
    return value;
  }

  public static long slot(double value) {
    return Double.doubleToRawLongBits(value);
  }

  public static long slot(boolean value) {
    return value ? 1 : 0;
  }
}
