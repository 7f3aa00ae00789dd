package org.infobind.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Internal: objects that native code has taken from Java. What each points to stays allocated until
 * the object is known to be gone.
 */
final class Orphans {
  /** Each has a weak pointer, which tells when C++ drops its last share. */
  private static final Map<Allocation, Deleter> WATCHED = new HashMap<>();
  /** One of these is gone if Java hands over another new object at its address. */
  private static final Map<Long, Allocation> UNWATCHED = new HashMap<>();
  private static final List<Allocation> ENDING = new ArrayList<>();

  private Orphans() {}

  /** Records that native code has become the only owner. */
  static void adopt(Allocation allocation) {
    if (allocation.node == null) return;
    List<Allocation> ready;
    synchronized (Node.LOCK) {
      Teardown.startDying(allocation);
      allocation.node.destroyer = null;
      Teardown.dropAll(allocation.node.incoming);
      if (allocation.node.outgoing.isEmpty()) return;
      orphan(allocation, false);
      Allocation earlier = UNWATCHED.put(allocation.address, allocation);
      if (earlier != null) end(earlier);
      ready = Teardown.takeReady();
    }
    Teardown.free(ready);
  }

  /** For a shared object, before Java drops its share. */
  static void watch(Allocation allocation, Deleter share) {
    if (allocation.node.outgoing.isEmpty()) return;
    // A shared pointer class without a weak one leaves its targets allocated for good.
    Deleter weak = share.weaken();
    synchronized (Node.LOCK) {
      orphan(allocation, weak != null);
      if (weak != null) WATCHED.put(allocation, weak);
    }
  }

  /** A close waits only for an object whose end Java will learn of. */
  private static void orphan(Allocation allocation, boolean isWatched) {
    allocation.node.state = Node.State.ORPHAN;
    for (Edge edge : allocation.node.outgoing) {
      edge.hold = isWatched && edge.isCertain() ? Hold.CERTAIN : edge.hold.secondHand();
      edge.bytes = 0;
    }
  }

  /** Ends its edges if the object is gone, and otherwise looks again after each collection. */
  static void check(Allocation allocation) {
    synchronized (Node.LOCK) {
      Deleter weak = WATCHED.get(allocation);
      if (weak != null && endIfExpired(allocation, weak)) WATCHED.remove(allocation);
    }
  }

  static void checkAll() {
    List<Allocation> ready = new ArrayList<>();
    synchronized (Node.LOCK) {
      for (Allocation allocation : ENDING) ready.addAll(released(allocation));
      ENDING.clear();
      for (Iterator<Map.Entry<Allocation, Deleter>> all = WATCHED.entrySet().iterator();
          all.hasNext();) {
        Map.Entry<Allocation, Deleter> watched = all.next();
        if (!endIfExpired(watched.getKey(), watched.getValue())) continue;
        ready.addAll(released(watched.getKey()));
        all.remove();
      }
    }
    Teardown.free(ready);
  }

  private static boolean endIfExpired(Allocation allocation, Deleter weak) {
    if (!weak.isExpired()) {
      Collector.sweepAfterNextCollection();
      return false;
    }
    weak.run();
    allocation.node.state = Node.State.DYING;
    return true;
  }

  /** For an object that native code is destroying. It may not have been adopted before. */
  static void endAfterNextCollection(Allocation allocation, boolean isNew) {
    synchronized (Node.LOCK) {
      if (!UNWATCHED.remove(allocation.address, allocation) && !isNew) return;
      ENDING.add(allocation);
      Collector.sweepAfterNextCollection();
    }
  }

  private static List<Allocation> released(Allocation allocation) {
    end(allocation);
    List<Allocation> ready = Teardown.takeReady();
    return ready == null ? List.of() : ready;
  }

  private static void end(Allocation allocation) {
    allocation.node.state = Node.State.DYING;
    Teardown.dropAll(allocation.node.outgoing);
  }
}
