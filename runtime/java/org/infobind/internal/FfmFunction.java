package org.infobind.internal;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;

/** Internal: turns a row of the glue's table into a downcall. infobind_table.h has the letters. */
final class FfmFunction {
  private static final long ERROR_CHANNEL = Native.parkingChannel();

  private FfmFunction() {}

  /**
   * @param row from {@link Native#function}
   * @param type that of the native method. A critical one has an array before each pinned address.
   */
  static MethodHandle handle(long[] row, MethodType type) throws ReflectiveOperationException {
    String signature = Copies.stringAt(row[0]);
    long wrapper = row[1];
    long symbol = row[2];
    boolean isCritical = type.parameterList().contains(Object.class);
    boolean callsParameter = wrapper == 0 && signature.startsWith("c", 1);
    String letters =
        signature.substring(callsParameter ? 2 : 1).replaceAll("\\[(.)", isCritical ? "[" : "$1");

    List<Class<?>> carriers = new ArrayList<>();
    for (char letter : letters.toCharArray()) carriers.add(carrierOf(letter));
    MethodHandle call =
        Foreign.downcall(MethodType.methodType(type.returnType(), carriers), isCritical);
    // From the last, so that each is still in its place, after the function's own.
    for (int i = letters.length(); i > 0; i--) {
      call = switch (letters.charAt(i - 1)) {
        case 't' -> MethodHandles.insertArguments(call, i, symbol);
        case 'e' -> MethodHandles.insertArguments(call, i, ERROR_CHANNEL);
        case '[' -> MethodHandles.collectArguments(call, i, FfmArrays.SEGMENT_IN);
        case 'B' -> MethodHandles.filterArguments(call, i, zeroExtension(Byte.class, byte.class));
        case 'S' -> MethodHandles.filterArguments(call, i, zeroExtension(Short.class, short.class));
        default -> call;
      };
    }
    if (callsParameter)
      return MethodHandles.filterArguments(call, 0, Foreign.segmentOf("ofAddress", long.class));
    return call.bindTo(Foreign.segmentAt(wrapper != 0 ? wrapper : symbol));
  }

  /** Code from clang relies on its caller to widen an unsigned argument with zeros. */
  private static Class<?> carrierOf(char letter) {
    return switch (letter) {
      case 'z' -> boolean.class;
      case 'b' -> byte.class;
      case 's' -> short.class;
      case 'B', 'S', 'i', 'I' -> int.class;
      case 'f' -> float.class;
      case 'd' -> double.class;
      case '[' -> Foreign.SEGMENT;
      default -> long.class;
    };
  }

  private static MethodHandle zeroExtension(Class<?> box, Class<?> primitive)
      throws ReflectiveOperationException {
    return MethodHandles.lookup().findStatic(
        box, "toUnsignedInt", MethodType.methodType(int.class, primitive));
  }
}
