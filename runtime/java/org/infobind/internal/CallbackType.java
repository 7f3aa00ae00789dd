package org.infobind.internal;

import java.util.ArrayDeque;
import org.infobind.Pointer;

/**
 * Internal: the live callbacks of one function pointer type. Each holds a slot with a C function
 * that is never freed, so native code that calls a closed callback meets an exception.
 */
public final class CallbackType {
  /** Returns itself to the type when its callback is closed. */
  final class Slot extends Upcalls.Target implements Runnable {
    private long function;
    private volatile Handle callback;

    @Override
    long call(int number, long frame) throws Throwable {
      Handle live = callback;
      if (live == null)
        throw new IllegalStateException("native code called a " + key + " that was closed");
      return live.upcall$(frame);
    }

    @Override
    public void run() {
      callback = null;
      release(this);
    }
  }

  private final long library;
  private final String key;
  private final ArrayDeque<Slot> freeSlots = new ArrayDeque<>();

  CallbackType(long library, String key) {
    this.library = library;
    this.key = key;
  }

  /** Gives {@code callback} a C function, and keeps it alive until it is closed. */
  public void allocate(Pointer callback) {
    Slot slot = claim();
    slot.callback = callback;
    ((Handle) callback).address = slot.function;
    Ownership.own(callback, slot);
  }

  private synchronized Slot claim() {
    if (!freeSlots.isEmpty()) return freeSlots.poll();
    Slot slot = new Slot();
    int number = Upcalls.add(slot);
    slot.function = Native.newCallback(library, Native.terminated(key), number);
    if (slot.function != 0) return slot;
    Upcalls.remove(number);
    throw new OutOfMemoryError("cannot allocate a callback of type " + key);
  }

  private synchronized void release(Slot slot) {
    freeSlots.add(slot);
  }
}
