package org.infobind.internal;

import java.util.ArrayDeque;
import java.util.Arrays;
import org.infobind.Pointer;

/**
 * Internal: the live callbacks of one function pointer type. Each holds a slot with a C function
 * that is never freed, so native code that calls a closed callback meets an exception.
 */
public final class CallbackType<F extends Pointer> {
  /** Returns itself to the type when its callback is closed. */
  static final class Slot implements Runnable {
    private final CallbackType<?> type;
    private final int index;
    private final long function;

    Slot(CallbackType<?> type, int index, long function) {
      this.type = type;
      this.index = index;
      this.function = function;
    }

    @Override
    public void run() {
      type.release(this);
    }
  }

  private final long library;
  private final Class<F> type;
  private final String key;
  private final ArrayDeque<Slot> freeSlots = new ArrayDeque<>();
  private volatile Object[] live = new Object[4];
  private int slotCount;

  static {
    Native.prepareCallbacks(CallbackType.class);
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

  /** Makes sure that native code can call Java. Initialising this class does the work. */
  static void prepare() {}

  CallbackType(long library, Class<F> type, String key) {
    this.library = library;
    this.type = type;
    this.key = key;
  }

  /** Gives {@code callback} a C function, and keeps it alive until it is closed. */
  public void allocate(F callback) {
    Glue.hasCallbacks = true;
    Slot slot = claim(callback);
    ((Handle) callback).address = slot.function;
    Ownership.own(callback, slot);
  }

  private synchronized Slot claim(F callback) {
    Slot slot = freeSlots.poll();
    if (slot == null) {
      long function = Native.newCallback(library, type, Native.terminated(key), slotCount);
      if (function == 0) throw new OutOfMemoryError("cannot allocate a callback of type " + key);
      slot = new Slot(this, slotCount++, function);
    }
    Object[] table = slot.index < live.length ? live : Arrays.copyOf(live, 2 * live.length);
    table[slot.index] = callback;
    live = table;
    return slot;
  }

  private synchronized void release(Slot slot) {
    live[slot.index] = null;
    freeSlots.add(slot);
  }

  @SuppressWarnings("unchecked")
  public F get(int slot) {
    Object callback = live[slot];
    if (callback == null) {
      throw new IllegalStateException("native code called a " + key + " that was closed");
    }
    return (F) callback;
  }

  /**
   * Called by native code when a callback threw. Returns what the Java caller must receive, or null
   * on a thread that has no Java caller. {@code earlier} is an exception that is still on its way.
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
}
