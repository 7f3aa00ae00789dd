package org.infobind.internal;

import java.util.ArrayList;
import java.util.List;

/** Internal: an allocation's place among those that point to each other. Most never need one. */
final class Node {
  /** Guards every node, edge and {@link Kept}. No destructor runs while it is held. */
  static final Object LOCK = new Object();

  enum State {
    OPEN,
    /** Java is done with it, but a holder is not. */
    WAITING,
    /** Its destructor is about to run, or has run. */
    DYING,
    /** Native code has taken it, with its outgoing edges. */
    ORPHAN
  }

  final List<Edge> incoming = new ArrayList<>();
  final List<Edge> outgoing = new ArrayList<>();
  State state = State.OPEN;

  /** Under checks=all: the calls that are using it, and the thread that is freeing it. */
  int calls;
  Thread destroyer;

  boolean isBeingClosedElsewhere() {
    return destroyer != null && destroyer != Thread.currentThread();
  }

  static Node of(Allocation allocation) {
    if (allocation.node == null) allocation.node = new Node();
    return allocation.node;
  }
}
