package org.infobind.internal;

/** Internal: the smart pointers that the override which runs on this thread may give an object. */
public final class Slots {
  private static final ThreadLocal<Slots> CURRENT = new ThreadLocal<>();

  private final Slots outer = CURRENT.get();
  private final Class<?>[] types;
  private final Handle[] objects;
  private final boolean[] isSet;

  private Slots(Class<?>[] types) {
    this.types = types;
    objects = new Handle[types.length];
    isSet = new boolean[types.length];
  }

  /** Takes a class for each parameter, or null where it is no such smart pointer. */
  public static Slots open(Class<?>... types) {
    Slots slots = new Slots(types);
    CURRENT.set(slots);
    return slots;
  }

  public static void set(int parameter, Handle object) {
    Slots slots = CURRENT.get();
    if (slots == null) {
      throw new IllegalStateException(
          "C++ is not calling an override that has a smart pointer to fill on this thread");
    }
    Class<?> type =
        parameter >= 0 && parameter < slots.types.length ? slots.types[parameter] : null;
    if (type == null) {
      throw new IllegalArgumentException(
          "parameter " + parameter + " is not a smart pointer that Java can fill");
    }
    slots.objects[parameter] = (Handle) type.cast(object);
    slots.isSet[parameter] = true;
  }

  public boolean isSet(int parameter) {
    return isSet[parameter];
  }

  public Handle get(int parameter) {
    return objects[parameter];
  }

  public void close() {
    CURRENT.set(outer);
  }
}
