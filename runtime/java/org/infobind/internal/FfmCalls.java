package org.infobind.internal;

import java.lang.constant.ConstantDescs;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/**
 * Internal: the FFM back end. It overrides the native methods of a group in a class that it makes
 * at run time. That class alone calls the public methods here.
 */
public final class FfmCalls {
  /** A method handle has at most 255 slots, and the JDK's adapters add some of their own. */
  private static final int MOST_SLOTS = 200;

  private static final long PARKED_COUNT = Native.parkedCount();

  static {
    Memory.goDirect();
  }

  private FfmCalls() {}

  static Object link(Group group) {
    Class<?> base = group.natives().getClass();
    List<Method> natives = new ArrayList<>();
    boolean needsJni = false;
    for (Method method : base.getDeclaredMethods()) {
      if (FfmSubclass.slotsOf(method) > MOST_SLOTS) {
        needsJni = true;
      } else if (Modifier.isNative(method.getModifiers())) {
        natives.add(method);
      }
    }
    if (needsJni) group.registerWithJni();
    try {
      return group.access()
          .defineHiddenClassWithClassData(
              FfmSubclass.of(base, natives, group.binding()), group, true)
          .lookupClass()
          .getConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw Foreign.failure(e);
    }
  }

  /** Links one method, at its first call. {@code type} starts with the receiver. */
  public static CallSite bootstrap(MethodHandles.Lookup caller, String name, MethodType type)
      throws ReflectiveOperationException {
    Group group = MethodHandles.classData(caller, ConstantDescs.DEFAULT_NAME, Group.class);
    String function = name.substring(0, name.lastIndexOf('$'));
    long[] row = Native.function(group.library(), group.number(), Native.terminated(function));
    // So a missing symbol gives the same error on both back ends.
    if (row == null) return new ConstantCallSite(byJni(caller, group, name, type));

    MethodHandle call = MethodHandles.dropArguments(
        FfmFunction.handle(row, type.dropParameterTypes(0, 1)), 0, type.parameterType(0));
    // A segment cannot view a boolean[].
    for (int i = 1; i < type.parameterCount(); i++) {
      if (type.parameterType(i) != Object.class) continue;
      MethodHandle isBooleans = MethodHandles.dropArguments(
          MethodHandles.lookup().findStatic(
              FfmCalls.class, "isBooleans", MethodType.methodType(boolean.class, Object.class)),
          0, type.parameterList().subList(0, i));
      call = MethodHandles.guardWithTest(isBooleans, byJni(caller, group, name, type), call);
    }
    return new ConstantCallSite(call);
  }

  private static MethodHandle byJni(MethodHandles.Lookup caller, Group group, String name,
      MethodType type) throws ReflectiveOperationException {
    group.registerWithJni();
    return caller
        .findSpecial(
            type.parameterType(0), name, type.dropParameterTypes(0, 1), caller.lookupClass())
        .asType(type);
  }

  private static boolean isBooleans(Object array) {
    return array instanceof boolean[];
  }

  /** Throws what the glue reported or a callback threw, during the call that has just returned. */
  public static void check(Class<?> binding) {
    if (Memory.get(PARKED_COUNT, Integer.BYTES) != 0) Native.throwParked(binding);
  }
}
