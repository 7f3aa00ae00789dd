package org.infobind.internal;

import java.lang.invoke.MethodHandles;

/**
 * Internal: a numbered group of functions in the glue's table.
 *
 * @param natives an object of the generated class that has a native method for each
 * @param access to that class's package
 * @param binding the class whose method {@code fail} makes the binding's exceptions
 */
record
    Group(long library, int number, Object natives, MethodHandles.Lookup access, Class<?> binding) {
  void registerWithJni() {
    Native.registerNatives(library, number, natives.getClass());
  }
}
