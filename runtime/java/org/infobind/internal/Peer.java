package org.infobind.internal;

/** Internal: a Java object that C++ calls. */
public final class Peer<T> extends Upcalls.Target {
  /** In place of a method, as in peers.c. */
  private static final int RELEASED = -1;
  /** The slots before the arguments of a call. */
  private static final int HOOK = -2, SUBJECT = -1;

  private final T target;
  private final Overrides.Dispatcher<T> dispatcher;
  private final int[] overloads;
  /** The wrapper of the C++ object that holds this peer; null for a lambda. */
  private final Handle object;

  static {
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
    int number = Upcalls.add(new Peer<>(target, dispatcher, table.overloads(), object));
    long peer = Native.newPeer(number, table.overridden());
    if (peer != 0) return peer;
    Upcalls.remove(number);
    throw new OutOfMemoryError("cannot allocate a reference for C++ to hold");
  }

  /** Hands C++ the result, which has the index 0, or the new contents of an argument. */
  public static void deliver(long frame, int index, long slot) {
    Native.invoke(Frames.argument(frame, HOOK), Frames.argument(frame, SUBJECT), index, slot);
  }

  /** A result that is only a number can wait in the frame, which spares a native call. */
  public static void leave(long frame, long slot) {
    Frames.set(frame, HOOK, 0);
    Frames.set(frame, SUBJECT, slot);
  }

  /** The request has a method's number, and the address of its frame. */
  @Override
  long call(int number, long request) {
    int method = (int) Frames.argument(request, 0);
    if (method == RELEASED) {
      Upcalls.remove(number);
      released();
    } else {
      dispatcher.dispatch(
          target, overloads[method], Frames.argument(request, 1) - HOOK * Long.BYTES);
    }
    return 0;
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

  /** Called by native code. Returns an exception's text, or null if there is no Java caller. */
  private static byte[] describe(Throwable thrown) {
    if (new Throwable().getStackTrace().length == 1) return null;
    return Native.terminated(thrown.toString());
  }
}
