package org.infobind.internal;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/**
 * Internal: keeps the collector out of native code while the process exits. A library destroys its
 * static objects then, and a destructor that ran beside that could crash.
 */
final class ExitGuard extends Thread {
  private static final int MOST_MILLIS_TO_WAIT = 1000;
  private static final AtomicInteger INSIDE = new AtomicInteger();
  private static volatile boolean exiting;

  static void install() {
    try {
      Runtime.getRuntime().addShutdownHook(new ExitGuard());
    } catch (IllegalStateException alreadyExiting) {
      exiting = true;
    }
  }

  private ExitGuard() {
    super(null, null, "infobind-exit-guard", 0, false);
    setContextClassLoader(null);
  }

  /** Returns false once the JVM is exiting. Call {@link #leave} either way. */
  static boolean enter() {
    INSIDE.incrementAndGet();
    return !exiting;
  }

  static void leave() {
    INSIDE.decrementAndGet();
  }

  @Override
  public void run() {
    exiting = true;
    for (int waited = 0; INSIDE.get() > 0 && waited < MOST_MILLIS_TO_WAIT; waited++) {
      LockSupport.parkNanos(1_000_000);
    }
  }
}
