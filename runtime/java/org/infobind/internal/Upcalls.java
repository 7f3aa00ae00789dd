package org.infobind.internal;

import java.util.ArrayDeque;
import java.util.Arrays;

/** Internal: all that native code can call, by number. Both back ends enter Java here. */
final class Upcalls {
  abstract static class Target {
    /** Takes its own number, and the address of the slots after that. */
    abstract long call(int number, long frame) throws Throwable;
  }

  private static final ArrayDeque<Integer> FREE_NUMBERS = new ArrayDeque<>();
  private static volatile Target[] targets = new Target[16];
  private static int count;

  static {
    Native.prepareUpcalls(Upcalls.class);
    Native.prepareFailures(Failures.class);
    Backend.prepareUpcalls();
    Thread hook = new Thread("infobind-exit") {
      @Override
      public void run() {
        Native.prepareExit();
      }
    };
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException alreadyExiting) {
      Native.prepareExit();
    }
  }

  private Upcalls() {}

  static synchronized int add(Target target) {
    Glue.hasCallbacks = true;
    int number = FREE_NUMBERS.isEmpty() ? count++ : FREE_NUMBERS.pop();
    Target[] table = number < targets.length ? targets : Arrays.copyOf(targets, 2 * number);
    table[number] = target;
    targets = table;
    return number;
  }

  static synchronized void remove(int number) {
    targets[number] = null;
    FREE_NUMBERS.push(number);
  }

  /** The first slot of the frame has the target's number. */
  static long call(long frame) throws Throwable {
    int number = (int) Frames.argument(frame, 0);
    return targets[number].call(number, frame + Long.BYTES);
  }

  /** Called by native code. */
  private static long callByJni(long frame) throws Throwable {
    Backend.noteJniUpcall();
    return call(frame);
  }
}
