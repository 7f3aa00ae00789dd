package org.infobind.internal;

import java.nio.Buffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.infobind.internal.Kept.Key;
import org.infobind.internal.Kept.Link;

/** Internal: one object or cell whose links are being changed, under {@link Node#LOCK}. */
final class Holder {
  /** The name under which replaced links stay while the object still points to them. */
  private static final Object LINGERING = new Object();
  private static final int FEW_LINKS = 8;
  private static final int LEAST_KEYS_TO_PRUNE = 64;
  /** Keeps for the objects that C++ owns, which must outlive any Java pointer to them. */
  private static final Map<Long, Handle> STAND_INS = new HashMap<>();

  final Handle root;
  final long at;
  final long bytes;
  /** Its bytes lie in the root's allocation, and so stay where they are until that is freed. */
  private final boolean isFixed;
  private boolean isNewStandIn;

  private Holder(Handle root, long at, long bytes) {
    this.root = root;
    this.at = at;
    this.bytes = bytes;
    Allocation allocation = root.allocation;
    isFixed = allocation != null && allocation.contains(at) && allocation.contains(at + bytes);
  }

  /** The object at the position of {@code p}. */
  static Holder object(Handle p) {
    long at = addressOf(p);
    Handle root = isUnderJava(p) ? p.root : STAND_INS.get(at);
    Holder holder = new Holder(root != null ? root : new Handle.Bytes(), at, sizeOf(p));
    holder.isNewStandIn = root == null;
    return holder;
  }

  private static long sizeOf(Handle p) {
    if (p.isSmartPointer()) return Instances.isAbsent(p) || addressOf(p) == 0 ? 0 : p.heldSize$();
    return p.empty ? 0 : Math.max(p.sizeof(), 0);
  }

  /** Whether the bytes of {@code p} hold an address in the edge's target. */
  static boolean sees(Handle p, Edge edge) {
    // The call may have freed an element that lay elsewhere.
    Allocation own = p.allocation;
    long at = addressOf(p);
    return own != null && own.slot >= 0 && own.contains(at) && own.contains(at + sizeOf(p))
        && edge.isSeenIn(at, sizeOf(p));
  }

  /** Made when first asked for. */
  Kept kept() {
    if (isNewStandIn) STAND_INS.put(at, root);
    isNewStandIn = false;
    return Kept.of(root);
  }

  /** Bytes that Java itself writes pointers to. */
  static Holder memory(Handle p, long at, long bytes) {
    return new Holder(Ownership.rootOf(p), at, bytes);
  }

  /** A smart pointer stands for its object. */
  static long addressOf(Handle p) {
    long address = p.address + p.position * p.sizeof();
    return p.isSmartPointer() && !Instances.isAbsent(p) ? p.held$(address) : address;
  }

  private static boolean isUnderJava(Handle p) {
    return p.root != null && (p.root.allocation != null || p.root == Fields.GLOBALS);
  }

  /** This needs no lock. */
  static boolean surelyKeepsNothing(Handle p) {
    return isUnderJava(p) && p.root.kept == null;
  }

  /** What is kept for the object at the position of {@code p}, or null. */
  static Kept keptFor(Handle p) {
    Handle root = isUnderJava(p) ? p.root : STAND_INS.get(addressOf(p));
    if (root == null) root = p.root;
    return root == null ? null : root.kept;
  }

  /** The same for an object that is being copied. Globals share one root, whose links last. */
  static Kept keptForOriginal(Handle p) {
    return p.root == Fields.GLOBALS ? null : keptFor(p);
  }

  /** The object that C++ owned at this address is gone. */
  static void forget(long address) {
    if (STAND_INS.isEmpty()) return;
    synchronized (Node.LOCK) {
      STAND_INS.remove(address);
    }
  }

  /**
   * A link to {@code target} in front of {@code chain}, or the chain alone if Java cannot free it.
   */
  Link link(Object target, Hold hold, Link chain) {
    if (!(target instanceof Handle p)) {
      Edge edge = new Edge(null, 0, Hold.MAYBE);
      if (target instanceof Buffer) edge.unowned = target;
      return target == null ? chain : link(target, edge, chain);
    }
    if (p.root == null) return chain;
    boolean isInside = p.allocation != null;
    // Only of a whole object is it known which addresses lie in it.
    if (hold == Hold.IF_SEEN && (!p.owner || p.isSmartPointer())) hold = Hold.DERIVED;
    Edge edge = new Edge(isInside ? p.allocation : p.root.allocation, isInside ? addressOf(p) : 0,
        hold == Hold.IF_SEEN ? Hold.DERIVED : hold);
    if (edge.target == null) edge.unowned = p;
    // A pointer that was borrowed from an object may outlive it, so that object need not wait.
    if (!isInside && hold == Hold.CERTAIN) edge.hold = Hold.LIKELY;
    return hold == Hold.IF_SEEN && !sees(edge) ? chain : link(target, edge, chain);
  }

  Link link(Object target, Edge edge, Link chain) {
    Allocation own = root.allocation;
    if (isFixed) {
      edge.from = at;
      edge.bytes = bytes;
    } else if (edge.hold != Hold.VIEW && sees(edge)) {
      edge.hold = Hold.CERTAIN;
    }
    boolean hasUse = edge.target != null ? isStanding(edge.target) : edge.unowned != null;
    // A link to itself has no edge, and matters only to copies.
    if (own != null && own != edge.target && isStanding(own) && hasUse) edge.attach(own);
    return new Link(target, edge, chain);
  }

  private static boolean isStanding(Allocation allocation) {
    return allocation.slot >= 0
        && (allocation.node == null || allocation.node.state != Node.State.DYING);
  }

  boolean sees(Edge edge) {
    return edge.isSeenIn(at, bytes);
  }

  Key key(long address, Object name, Object index) {
    return new Key(address, name, index, isFixed || root.kept == null ? 0 : root.kept.epoch);
  }

  /** Keeps the chain in place of the one that had its key. */
  void replace(Key key, Link chain) {
    if (chain == null && root.kept == null) return;
    Kept kept = kept();
    Link before = kept.put(key, chain);
    if (kept.isShared) {
      addAll(before);
    } else if (key.name == null) {
      for (; before != null; before = before.next) Teardown.drop(before.edge);
    } else if (before != null) {
      linger(kept, before, chain);
    }
  }

  /** An object may have several pointers of one type, so its bytes tell what it has let go. */
  private void linger(Kept kept, Link replaced, Link current) {
    Key key = key(at, LINGERING, null);
    Link lingering = kept.put(key, null);
    int count = 0;
    for (Link link = lingering; link != null; link = link.next) count++;
    if (count <= FEW_LINKS || count >= kept.nextReview) {
      lingering = stillSeen(lingering, null, current);
      kept.nextReview = 0;
      for (Link link = lingering; link != null; link = link.next) kept.nextReview += 2;
    }
    kept.put(key, stillSeen(replaced, lingering, current));
  }

  private Link stillSeen(Link chain, Link seen, Link current) {
    for (Link link = chain; link != null; link = link.next) {
      if (sees(link.edge) && !has(current, link) && !has(seen, link)) {
        seen = new Link(link.target, link.edge, seen);
      } else {
        Teardown.drop(link.edge);
      }
    }
    return seen;
  }

  private static boolean has(Link chain, Link sought) {
    for (; chain != null; chain = chain.next) {
      if (chain.identity() == sought.identity()) return true;
    }
    return false;
  }

  /** Keeps each link beside those that are there. */
  void addAll(Link chain) {
    for (Link link = chain; link != null; link = link.next) {
      Kept kept = kept();
      Link before = kept.put(eachKey(link.identity()), new Link(link.target, link.edge, null));
      if (before != null) {
        if (before.edge.hold == Hold.CERTAIN) link.edge.hold = Hold.CERTAIN;
        Teardown.drop(before.edge);
      } else if (kept.size() >= Math.max(kept.nextPruning, LEAST_KEYS_TO_PRUNE)) {
        pruneFreed(kept);
      }
    }
  }

  Key eachKey(Object identity) {
    return new Key(at, identity, null, 0);
  }

  private static void pruneFreed(Kept kept) {
    List<Key> freed = new ArrayList<>();
    for (Map.Entry<Key, Link> entry : kept.entries()) {
      Link link = entry.getValue();
      Allocation target = link.edge.target;
      if (link.next == null && target != null && target.closed && link.edge.holder == null) {
        freed.add(entry.getKey());
      }
    }
    for (Key key : freed) kept.put(key, null);
    kept.nextPruning = 2 * kept.size();
  }
}
