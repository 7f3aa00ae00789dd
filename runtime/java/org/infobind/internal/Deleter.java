package org.infobind.internal;

/**
 * Internal: frees a C++ object through compiled code.
 *
 * @param hook an {@code infobind_hook}
 * @param subject the object, or the box that holds it
 */
record Deleter(long hook, long subject, Kind kind) implements Runnable {
  enum Kind { OBJECT, ARRAY, SHARED }

  /** INFOBIND_DISOWN */
  private static final long DISOWN = 1;

  @Override
  public void run() {
    Native.invoke(hook, subject, 0, 0);
  }

  /** Frees what held the object, now that native code owns it. */
  void disown() {
    Native.invoke(hook, subject, DISOWN, 0);
  }
}
