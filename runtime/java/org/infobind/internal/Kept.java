package org.infobind.internal;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Internal: what the memory under one root may point to, and so keeps reachable. */
final class Kept {
  /**
   * What tells one link of a root from another.
   *
   * <p>{@code at} is the address of the object or the cell that points. {@code name} is compared by
   * identity: a slot's literal, what a link beside others keeps, or null for a cell.
   */
  static final class Key {
    final long at;
    final Object name;
    final Object index;
    /** Set for an element that moves when its container is rearranged. */
    final int epoch;

    Key(long at, Object name, Object index, int epoch) {
      this.at = at;
      this.name = name;
      this.index = index;
      this.epoch = epoch;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Key key && at == key.at && name == key.name && epoch == key.epoch
          && Objects.equals(index, key.index);
    }

    @Override
    public int hashCode() {
      return Long.hashCode(at) * 31 + System.identityHashCode(name) + Objects.hashCode(index) * 61
          + epoch;
    }
  }

  /** One thing that is kept. Those that share a key are chained. */
  static final class Link {
    final Object target;
    final Edge edge;
    Link next;

    Link(Object target, Edge edge, Link next) {
      this.target = target;
      this.edge = edge;
      this.next = next;
    }

    /** Equal for all pointers into one allocation. */
    Object identity() {
      if (edge.target != null) return edge.target;
      return target instanceof Handle p && p.root != null ? p.root : target;
    }
  }

  private static final int MOST_KEYS_WITHOUT_INDEX = 16;

  private final Map<Key, Link> links = new LinkedHashMap<>(4);
  private TreeMap<Long, Link> byAddress;

  /** How many results, each derived from the one before, lead here. */
  int depth;
  /** Counts the times that elements under this root may have moved. */
  int epoch;
  /** Under checks=all, counts the calls that may have changed something under this root. */
  volatile int changes;
  /** Another root keeps this whole object, so no link may end. */
  boolean isShared;
  /** The number of lingering links at which to look at them again. */
  int nextReview;
  /** The number of keys at which to drop the links to what was freed. */
  int nextPruning;

  static Kept of(Handle root) {
    if (root.kept == null) root.kept = new Kept();
    return root.kept;
  }

  int size() {
    return links.size();
  }

  Collection<Map.Entry<Key, Link>> entries() {
    return links.entrySet();
  }

  Link get(Key key) {
    return links.get(key);
  }

  /** Returns the chain that had this key. A null chain removes the key. */
  Link put(Key key, Link chain) {
    Link before = chain == null ? links.remove(key) : links.put(key, chain);
    if (byAddress == null) return before;
    for (Link link = before; link != null; link = link.next) {
      if (link.edge.target != null) byAddress.remove(link.edge.target.address, link);
    }
    index(chain);
    return before;
  }

  void clear() {
    links.clear();
    byAddress = null;
  }

  private void index(Link chain) {
    for (Link link = chain; link != null; link = link.next) {
      if (link.edge.target != null) byAddress.put(link.edge.target.address, link);
    }
  }

  /** The link to the pointer whose allocation contains this address, or null. */
  Link find(long address) {
    if (links.size() > MOST_KEYS_WITHOUT_INDEX) {
      if (byAddress == null) {
        byAddress = new TreeMap<>();
        for (Link chain : links.values()) index(chain);
      }
      Map.Entry<Long, Link> nearest = byAddress.floorEntry(address);
      return nearest != null && covers(nearest.getValue(), address) ? nearest.getValue() : null;
    }
    for (Link chain : links.values()) {
      for (Link link = chain; link != null; link = link.next) {
        if (covers(link, address)) return link;
      }
    }
    return null;
  }

  /** The address of memory that was freed may be another object's by now. */
  private static boolean covers(Link link, long address) {
    Allocation allocation = link.edge.target;
    return allocation != null && !allocation.closed && allocation.contains(address)
        && ((Handle) link.target).allocation == allocation;
  }
}
