package org.infobind.internal;

import java.util.List;

/**
 * Internal: one allocation may point into another. An edge refers to no Java pointer, so it orders
 * destructors without keeping anything from the garbage collector.
 */
final class Edge {
  /** Null for memory that Java does not own. */
  final Allocation target;
  /** The address that native code was given; 0 if it is not known to lie in the target. */
  final long given;
  Hold hold;
  /** What keeps memory that has no allocation, such as a direct buffer's, for the destructor. */
  Object unowned;

  /** Null unless the edge is attached. */
  Allocation holder;
  /** The bytes of the holder in which the pointer would be; none if they may move or go. */
  long from;
  long bytes;

  private int outgoingIndex;
  private int incomingIndex;

  Edge(Allocation target, long given, Hold hold) {
    this.target = target;
    this.given = given;
    this.hold = hold;
  }

  /** An edge to the same target, for another holder. */
  Edge copy(Hold newHold) {
    Edge edge = new Edge(target, given, newHold);
    edge.unowned = unowned;
    return edge;
  }

  /** Whether a word among these bytes is an address in the target. */
  boolean isSeenIn(long start, long length) {
    return target != null && length >= Long.BYTES
        && Native.holdsAddress(start, length, target.address, target.bytes, given);
  }

  /** Whether the holder, which must still exist, points to the target now. */
  boolean isCertain() {
    return hold == Hold.CERTAIN || hold != Hold.VIEW && isSeenIn(from, bytes);
  }

  void attach(Allocation owner) {
    holder = owner;
    List<Edge> outgoing = Node.of(owner).outgoing;
    outgoingIndex = outgoing.size();
    outgoing.add(this);
    if (target == null) return;
    List<Edge> incoming = Node.of(target).incoming;
    incomingIndex = incoming.size();
    incoming.add(this);
  }

  /** In each list, the last edge fills the gap. */
  void detach() {
    List<Edge> outgoing = holder.node.outgoing;
    Edge last = outgoing.remove(outgoing.size() - 1);
    if (last != this) outgoing.set(last.outgoingIndex = outgoingIndex, last);
    holder = null;
    bytes = 0;
    if (target == null) return;
    List<Edge> incoming = target.node.incoming;
    last = incoming.remove(incoming.size() - 1);
    if (last != this) incoming.set(last.incomingIndex = incomingIndex, last);
  }
}
