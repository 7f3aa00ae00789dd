package org.infobind.internal;

/**
 * Internal: frees a C++ object through compiled code.
 *
 * @param hook an {@code infobind_hook}
 * @param subject the object, or the box that holds it
 */
record Deleter(long hook, long subject, Kind kind) implements Runnable {
  enum Kind { OBJECT, ARRAY, SHARED }

  /** The requests of infobind_abi.h. */
  private static final long DISOWN = 1;
  private static final long WEAKEN = 2;
  private static final long IS_EXPIRED = 3;

  @Override
  public void run() {
    Native.invoke(hook, subject, 0, 0);
  }

  /** Frees what held the object, now that native code owns it. */
  void disown() {
    Native.invoke(hook, subject, DISOWN, 0);
  }

  /** A weak pointer to a shared object; null if its class has none. */
  Deleter weaken() {
    long box = Native.invoke(hook, subject, WEAKEN, 0);
    return box == 0 ? null : Boxes.deleter(box, Kind.OBJECT);
  }

  /** For what {@link #weaken} returned. */
  boolean isExpired() {
    return Native.invoke(hook, subject, IS_EXPIRED, 0) != 0;
  }
}
