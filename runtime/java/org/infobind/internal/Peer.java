package org.infobind.internal;

/** Internal: a Java object that C++ calls, and the frame of such a call. */
public final class Peer<T> {
  /** The first two slots of a frame are a hook and its subject. */
  private static final int FIRST_ARGUMENT = 2;

  private final T target;
  private final Overrides.Dispatcher<T> dispatcher;
  private final int[] overloads;
  /** The wrapper of the C++ object that holds this peer; null for a lambda. */
  private final Handle object;

  static {
    CallbackType.prepare();
    Native.preparePeers(Peer.class);
  }

  private Peer(T target, Overrides.Dispatcher<T> dispatcher, int[] overloads, Handle object) {
    this.target = target;
    this.dispatcher = dispatcher;
    this.overloads = overloads;
    this.object = object;
  }

  static <T> long create(
      T target, Overrides.Dispatcher<T> dispatcher, Overrides.Table table, Handle object) {
    Glue.hasCallbacks = true;
    long peer = Native.newPeer(
        new Peer<>(target, dispatcher, table.overloads(), object), table.overridden());
    if (peer == 0) throw new OutOfMemoryError("cannot allocate a reference for C++ to hold");
    return peer;
  }

  public static long argument(long frame, int index) {
    return Memory.get(frame + (long) (FIRST_ARGUMENT + index) * Long.BYTES, Long.BYTES);
  }

  public static double realArgument(long frame, int index) {
    return Double.longBitsToDouble(argument(frame, index));
  }

  /** Hands C++ the result, which has the index 0, or the new contents of an argument. */
  public static void deliver(long frame, int index, long value) {
    Native.invoke(argument(frame, -2), argument(frame, -1), index, value);
  }

  public static void deliver(long frame, int index, double value) {
    deliver(frame, index, Double.doubleToRawLongBits(value));
  }

  public static void deliver(long frame, int index, boolean value) {
    deliver(frame, index, value ? 1L : 0L);
  }

  /** Called by native code, like the two below. */
  private void call(int method, long frame) {
    dispatcher.dispatch(target, overloads[method], frame);
  }

  /** The C++ object is gone, whoever destroyed it. */
  private void released() {
    Allocation allocation = object == null ? null : object.allocation;
    if (allocation == null) return;
    boolean wasJavas = allocation.forget();
    allocation.markClosed();
    object.kept = null;
    if (allocation.node == null) return;
    if (wasJavas) Teardown.force(allocation);
    // The base class's destructor has yet to run, and may use what the object points to.
    Orphans.endAfterNextCollection(allocation, wasJavas);
  }

  /** Returns the text of an exception for C++, or null on a thread that has no Java caller. */
  private static byte[] describe(Throwable thrown) {
    if (new Throwable().getStackTrace().length == 1) return null;
    return Native.terminated(thrown.toString());
  }
}
