package org.infobind;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.infobind.internal.Glue;

/** Frees a pointer with the method {@code static void deallocate(P)} of its class. */
final class MethodDeallocator implements Pointer.Deallocator {
  private final Method method;
  /** The pointer itself must stay collectable, and counts as closed by the time this runs. */
  private final Pointer copy;

  MethodDeallocator(Pointer p) {
    method = methodOf(p.getClass());
    method.trySetAccessible();
    Pointer bare = Glue.wrap(new Pointer(), p.address());
    copy = Pointer.cast(method.getDeclaringClass().asSubclass(Pointer.class), bare);
  }

  private static Method methodOf(Class<?> type) {
    for (Class<?> owner = type; owner != Pointer.class; owner = owner.getSuperclass()) {
      for (Method method : owner.getDeclaredMethods()) {
        if (method.getName().equals("deallocate") && Modifier.isStatic(method.getModifiers())
            && method.getParameterCount() == 1
            && method.getParameterTypes()[0].isAssignableFrom(owner)) {
          return method;
        }
      }
    }
    throw new IllegalArgumentException(
        type.getName() + " has no method 'static void deallocate(" + type.getSimpleName() + ")'");
  }

  @Override
  public void deallocate() {
    try {
      method.invoke(null, copy);
    } catch (InvocationTargetException e) {
      throw new IllegalStateException(method + " failed", e.getCause());
    } catch (IllegalAccessException e) {
      throw new IllegalStateException("cannot call " + method, e);
    }
  }
}
