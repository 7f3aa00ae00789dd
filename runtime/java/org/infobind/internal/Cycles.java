package org.infobind.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Internal: finds waiting allocations that only wait for each other. */
final class Cycles {
  private Cycles() {}

  /**
   * Those that can be reached from {@code starts} and that nothing else holds, each before what it
   * points to. It gives up, with none, once it has followed {@code mostEdges}.
   */
  static List<Allocation> unheld(Collection<Allocation> starts, long mostEdges) {
    List<Allocation> reached = holdersFirst(starts, mostEdges);
    Set<Allocation> unheld = new LinkedHashSet<>(reached);
    Map<Allocation, Allocation> cycles = cyclesIn(unheld);
    Deque<Allocation> held = new ArrayDeque<>();
    for (Allocation allocation : reached) {
      if (hasLastingHolder(allocation, cycles)) held.add(allocation);
    }
    while (!held.isEmpty()) {
      Allocation allocation = held.poll();
      if (!unheld.remove(allocation)) continue;
      for (Edge edge : allocation.node.outgoing) {
        if (edge.target != null) held.add(edge.target);
      }
    }
    return inDestructionOrder(unheld);
  }

  /** A shared object may outlive Java's share, so only its own cycle can go together with it. */
  private static boolean hasLastingHolder(
      Allocation allocation, Map<Allocation, Allocation> cycles) {
    for (Edge edge : allocation.node.incoming) {
      Allocation cycle = cycles.get(edge.holder);
      if (cycle == null || edge.holder.isShared() && cycle != cycles.get(allocation)) return true;
    }
    return false;
  }

  /** Maps each to the first of those that it both leads to and is reached from (Kosaraju). */
  private static Map<Allocation, Allocation> cyclesIn(Set<Allocation> holdersFirst) {
    Map<Allocation, Allocation> cycles = new HashMap<>();
    Deque<Allocation> pending = new ArrayDeque<>();
    for (Allocation first : holdersFirst) {
      for (pending.push(first); !pending.isEmpty();) {
        Allocation next = pending.pop();
        if (!holdersFirst.contains(next) || cycles.putIfAbsent(next, first) != null) continue;
        for (Edge edge : next.node.incoming) pending.push(edge.holder);
      }
    }
    return cycles;
  }

  private static boolean isWaiting(Allocation allocation) {
    return allocation != null && allocation.node.state == Node.State.WAITING;
  }

  /** A depth-first search in reverse postorder, without recursion since chains may be long. */
  private static List<Allocation> holdersFirst(Collection<Allocation> starts, long mostEdges) {
    List<Allocation> order = new ArrayList<>();
    Map<Allocation, Iterator<Edge>> entered = new HashMap<>();
    Deque<Allocation> path = new ArrayDeque<>();
    for (Allocation start : starts) {
      enter(start, entered, path);
      while (!path.isEmpty()) {
        Iterator<Edge> edges = entered.get(path.peek());
        if (!edges.hasNext()) {
          order.add(path.pop());
        } else if (mostEdges-- == 0) {
          return List.of();
        } else {
          enter(edges.next().target, entered, path);
        }
      }
    }
    Collections.reverse(order);
    return order;
  }

  private static void enter(
      Allocation allocation, Map<Allocation, Iterator<Edge>> entered, Deque<Allocation> path) {
    if (!isWaiting(allocation) || entered.containsKey(allocation)) return;
    entered.put(allocation, allocation.node.outgoing.iterator());
    path.push(allocation);
  }

  /** A cycle has no right order, so it is broken where a holder only may point to its target. */
  private static List<Allocation> inDestructionOrder(Set<Allocation> remaining) {
    List<Allocation> order = new ArrayList<>(remaining.size());
    Set<Allocation> visited = new HashSet<>();
    Deque<Allocation> path = new ArrayDeque<>();
    for (Allocation next : remaining) {
      if (visited.add(next)) path.push(next);
      while (!path.isEmpty()) {
        Allocation holder = firmHolder(path.peek(), visited);
        if (holder == null) {
          order.add(path.pop());
        } else {
          visited.add(holder);
          path.push(holder);
        }
      }
    }
    return order;
  }

  private static Allocation firmHolder(Allocation allocation, Set<Allocation> visited) {
    for (Edge edge : allocation.node.incoming) {
      if (!visited.contains(edge.holder) && (edge.hold != Hold.MAYBE || edge.isCertain())) {
        return edge.holder;
      }
    }
    return null;
  }
}
