package org.infobind.internal;

import java.util.HashMap;
import java.util.Map;
import org.infobind.Pointer;

/**
 * Internal: the JNI global references that programs make. JNI would end the JVM on one that was
 * deleted, so each is looked up here instead.
 */
public final class GlobalReferences {
  private static final Map<Long, Object> OBJECTS = new HashMap<>();

  private GlobalReferences() {}

  public static synchronized Pointer add(Object object) {
    if (object == null) return null;
    long reference = Native.newGlobalReference(object);
    if (reference == 0) throw new OutOfMemoryError("cannot make a global reference");
    OBJECTS.put(reference, object);
    return Glue.wrap(new Pointer(), reference);
  }

  public static synchronized Object get(Pointer reference) {
    if (Pointer.isNull(reference)) return null;
    Object object = OBJECTS.get(reference.address());
    if (object != null) return object;
    throw new IllegalArgumentException("this is no reference from newGlobalRef, or it was deleted");
  }

  public static synchronized void delete(Pointer reference) {
    if (get(reference) == null) return;
    OBJECTS.remove(reference.address());
    Native.deleteGlobalReference(reference.address());
  }
}
