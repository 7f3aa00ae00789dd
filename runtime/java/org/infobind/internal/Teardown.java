package org.infobind.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.infobind.internal.Node.State;

/** Internal: frees allocations that point to each other, each holder before its target. */
final class Teardown {
  /** A close looks this far for a cycle, and leaves a larger one to the next collection. */
  private static final int MOST_EDGES_AT_CLOSE = 256;

  private static final Set<Allocation> WAITING = new LinkedHashSet<>();
  /** Those that have lost a holder since the lock was taken. */
  private static final List<Allocation> LOOSENED = new ArrayList<>();

  private Teardown() {}

  /** Closes it for the program. Only a holder that certainly points to it delays its destructor. */
  static boolean close(Allocation allocation) {
    List<Allocation> views = new ArrayList<>(0);
    List<Allocation> ready = null;
    boolean mustWait;
    synchronized (Node.LOCK) {
      Node node = Node.of(allocation);
      if (node.state != State.OPEN) return false;
      dropUncertainHolders(allocation, views);
      mustWait = !node.incoming.isEmpty();
      if (mustWait) {
        allocation.closeAhead();
        startWaiting(allocation);
        node.destroyer = null;
        LOOSENED.add(allocation);
        ready = takeReady();
      } else {
        startDying(allocation);
      }
    }
    for (Allocation view : views) view.markClosed();
    if (!mustWait) return allocation.free();
    free(ready);
    return true;
  }

  private static void dropUncertainHolders(Allocation allocation, List<Allocation> views) {
    // Native code that calls a closed callback meets an exception, so none has to wait.
    boolean canWait = !(allocation.deallocator instanceof CallbackType.Slot);
    List<Edge> incoming = allocation.node.incoming;
    for (int i = incoming.size() - 1; i >= 0; i--) {
      Edge edge = incoming.get(i);
      if (canWait && (edge.holder.node.state == State.DYING || edge.isCertain())) continue;
      if (Checks.ALL && edge.hold == Hold.VIEW) views.add(edge.holder);
      edge.detach();
    }
  }

  /** Prepares it to be freed whatever points to it. */
  static void force(Allocation allocation) {
    synchronized (Node.LOCK) {
      if (allocation.node.state != State.ORPHAN) startDying(allocation);
    }
  }

  /** Frees what the garbage collector found, once every holder is gone. */
  static void collect(Allocation allocation) {
    synchronized (Node.LOCK) {
      if (allocation.node.state != State.OPEN) return;
      if (!allocation.node.incoming.isEmpty()) {
        startWaiting(allocation);
        Collector.sweepSoon();
        return;
      }
      startDying(allocation);
    }
    allocation.free();
  }

  private static void startWaiting(Allocation allocation) {
    allocation.node.state = State.WAITING;
    WAITING.add(allocation);
    Collector.sweepAfterNextCollection();
  }

  /** From now on nothing reads its bytes to see what it points to. */
  static void startDying(Allocation allocation) {
    allocation.node.state = State.DYING;
    allocation.node.destroyer = Thread.currentThread();
    WAITING.remove(allocation);
  }

  /** Frees the cycles that nothing else holds. */
  static void sweep() {
    List<Allocation> ready;
    synchronized (Node.LOCK) {
      ready = Cycles.unheld(WAITING, Long.MAX_VALUE);
      for (Allocation allocation : ready) startDying(allocation);
    }
    free(ready);
  }

  /** Ends an edge. Before it unlocks, the caller must {@link #takeReady}. */
  static void drop(Edge edge) {
    if (edge.holder == null) return;
    edge.detach();
    if (edge.target != null && edge.target.node.state == State.WAITING) LOOSENED.add(edge.target);
  }

  /** What the caller must {@link #free} after it unlocks; null if that is nothing. */
  static List<Allocation> takeReady() {
    if (LOOSENED.isEmpty()) return null;
    List<Allocation> ready = new ArrayList<>();
    for (Allocation loosened : LOOSENED) {
      if (loosened.node.state != State.WAITING) continue;
      List<Allocation> unheld = loosened.node.incoming.isEmpty()
          ? List.of(loosened)
          : Cycles.unheld(List.of(loosened), MOST_EDGES_AT_CLOSE);
      for (Allocation allocation : unheld) startDying(allocation);
      ready.addAll(unheld);
      if (unheld.isEmpty()) Collector.sweepAfterNextCollection();
    }
    LOOSENED.clear();
    return ready;
  }

  /** Frees them in order, and then whatever waited only for them. */
  static void free(List<Allocation> ready) {
    if (ready == null || ready.isEmpty()) return;
    Deque<Allocation> queue = new ArrayDeque<>(ready);
    while (!queue.isEmpty()) {
      Allocation allocation = queue.poll();
      allocation.node.destroyer = Thread.currentThread();
      try {
        if (allocation.forget()) allocation.destroy();
      } catch (RuntimeException | Error e) {
        Collector.report(e);
      }
      List<Allocation> more = unlink(allocation);
      if (more != null) queue.addAll(more);
    }
  }

  /** Ends the edges of memory that is gone, and returns what is ready then. */
  static List<Allocation> unlink(Allocation allocation) {
    synchronized (Node.LOCK) {
      Node node = allocation.node;
      dropAll(node.incoming);
      if (node.state != State.ORPHAN) {
        startDying(allocation);
        dropAll(node.outgoing);
      }
      node.destroyer = null;
      return takeReady();
    }
  }

  static void dropAll(List<Edge> edges) {
    while (!edges.isEmpty()) drop(edges.get(edges.size() - 1));
  }
}
