package org.infobind.internal;

/** Internal: what native code asks when a callback has thrown. It calls both methods directly. */
final class Failures {
  private Failures() {}

  /**
   * Returns what the Java caller must receive, or null on a thread that has no Java caller. {@code
   * earlier} is an exception that is still on its way.
   */
  private static Throwable failed(Throwable thrown, Throwable earlier) {
    if (earlier != null) {
      if (earlier != thrown && earlier.getSuppressed().length == 0) earlier.addSuppressed(thrown);
      return earlier;
    }
    if (new Throwable().getStackTrace().length != 1) return thrown;
    Thread thread = Thread.currentThread();
    thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown);
    return null;
  }

  private static boolean isJniCaller() {
    StackTraceElement[] stack = new Throwable().getStackTrace();
    return stack.length > 1 && stack[1].isNativeMethod();
  }
}
