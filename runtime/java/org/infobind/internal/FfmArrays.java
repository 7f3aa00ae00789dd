package org.infobind.internal;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** Internal: passes Java arrays in place to a critical FFM call. */
final class FfmArrays {
  /** Takes an array and a byte offset. Without an array, the offset is the address itself. */
  static final MethodHandle SEGMENT_IN;

  static {
    try {
      MethodHandle slice = MethodHandles.lookup().findVirtual(
          Foreign.SEGMENT, "asSlice", MethodType.methodType(Foreign.SEGMENT, long.class));
      MethodHandle isInstance = MethodHandles.lookup().findVirtual(
          Class.class, "isInstance", MethodType.methodType(boolean.class, Object.class));
      MethodHandle choice =
          MethodHandles.dropArguments(Foreign.segmentOf("ofAddress", long.class), 0, Object.class);
      for (Class<?> array : new Class<?>[] {byte[].class, short[].class, char[].class, int[].class,
               long[].class, float[].class, double[].class}) {
        MethodHandle view =
            MethodHandles.filterArguments(slice, 0, Foreign.segmentOf("ofArray", array));
        choice = MethodHandles.guardWithTest(
            isInstance.bindTo(array), view.asType(choice.type()), choice);
      }
      SEGMENT_IN = choice;
    } catch (ReflectiveOperationException e) {
      throw Foreign.failure(e);
    }
  }

  private FfmArrays() {}
}
