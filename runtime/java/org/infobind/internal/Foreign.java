package org.infobind.internal;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Array;
import java.util.Locale;

/**
 * Internal: what the runtime uses of java.lang.foreign. It goes by reflection, so that JDK 17 can
 * build the runtime. A call or an access runs through the handles alone.
 */
final class Foreign {
  static final Class<?> SEGMENT = type("MemorySegment");

  private static final Class<?> LAYOUT = type("MemoryLayout");
  private static final Class<?> VALUE_LAYOUT = type("ValueLayout");

  private Foreign() {}

  private static Class<?> type(String name) {
    try {
      return Class.forName("java.lang.foreign." + name);
    } catch (ClassNotFoundException e) {
      throw failure(e);
    }
  }

  static LinkageError failure(ReflectiveOperationException e) {
    Throwable cause = e.getCause() != null ? e.getCause() : e;
    if (cause instanceof Error error) throw error;
    return new LinkageError("cannot use java.lang.foreign: " + cause, cause);
  }

  /**
   * Reads or writes that layout at an address. The JIT inlines a VarHandle even where it has no
   * profile yet, which it does not do for a handle to MemorySegment's own methods.
   */
  static MethodHandle access(VarHandle.AccessMode mode, String layout)
      throws ReflectiveOperationException {
    Object all = SEGMENT.getMethod("reinterpret", long.class).invoke(segmentAt(0), Long.MAX_VALUE);
    VarHandle access = (VarHandle) VALUE_LAYOUT.getMethod("varHandle")
                           .invoke(VALUE_LAYOUT.getField(layout).get(null));
    return access.toMethodHandle(mode).bindTo(all);
  }

  /** One of MemorySegment's static methods that make a segment. */
  static MethodHandle segmentOf(String method, Class<?> source)
      throws ReflectiveOperationException {
    return MethodHandles.lookup().findStatic(
        SEGMENT, method, MethodType.methodType(SEGMENT, source));
  }

  static Object segmentAt(long address) throws ReflectiveOperationException {
    return SEGMENT.getMethod("ofAddress", long.class).invoke(null, address);
  }

  /**
   * Returns a handle that takes a function's segment, and then the parameters of {@code shape}.
   * Those are primitives, or segments that a critical call may have on the heap.
   */
  static MethodHandle downcall(MethodType shape, boolean isCritical)
      throws ReflectiveOperationException {
    Class<?> option = type("Linker$Option");
    Object options = Array.newInstance(option, isCritical ? 1 : 0);
    if (isCritical)
      Array.set(options, 0, option.getMethod("critical", boolean.class).invoke(null, true));
    return (MethodHandle) type("Linker")
        .getMethod("downcallHandle", type("FunctionDescriptor"), options.getClass())
        .invoke(linker(), descriptorOf(shape), options);
  }

  /** Returns the address of a C function that calls {@code target}. It is never freed. */
  static long upcall(MethodHandle target) throws ReflectiveOperationException {
    Class<?> arena = type("Arena");
    Object options = Array.newInstance(type("Linker$Option"), 0);
    Object stub = type("Linker")
                      .getMethod("upcallStub", MethodHandle.class, type("FunctionDescriptor"),
                          arena, options.getClass())
                      .invoke(linker(), target, descriptorOf(target.type()),
                          arena.getMethod("global").invoke(null), options);
    return (long) SEGMENT.getMethod("address").invoke(stub);
  }

  private static Object linker() throws ReflectiveOperationException {
    return type("Linker").getMethod("nativeLinker").invoke(null);
  }

  private static Object descriptorOf(MethodType shape) throws ReflectiveOperationException {
    Object layouts = Array.newInstance(LAYOUT, shape.parameterCount());
    for (int i = 0; i < shape.parameterCount(); i++)
      Array.set(layouts, i, layoutOf(shape.parameterType(i)));
    Class<?> descriptor = type("FunctionDescriptor");
    if (shape.returnType() == void.class)
      return descriptor.getMethod("ofVoid", layouts.getClass()).invoke(null, layouts);
    return descriptor.getMethod("of", LAYOUT, layouts.getClass())
        .invoke(null, layoutOf(shape.returnType()), layouts);
  }

  private static Object layoutOf(Class<?> type) throws ReflectiveOperationException {
    String name = type == SEGMENT ? "ADDRESS" : "JAVA_" + type.getName().toUpperCase(Locale.ROOT);
    return VALUE_LAYOUT.getField(name).get(null);
  }
}
