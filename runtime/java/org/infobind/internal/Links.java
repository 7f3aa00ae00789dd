package org.infobind.internal;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.infobind.internal.Kept.Key;
import org.infobind.internal.Kept.Link;

/**
 * Internal: records, after a call, what native memory may go on pointing to.
 *
 * <p>A slot is a string literal. What is kept in it replaces what an earlier call put there with an
 * equal index. Without a slot, it is kept beside the rest.
 */
public final class Links {
  /** Stands for the holder where a function has no object. */
  public static final Handle PROCESS = Fields.GLOBALS;

  /** These two bound a loop that makes each value from the one before. */
  private static final int DEEPEST_DERIVATION = 8;
  private static final int MOST_INHERITED_SOURCES = 8;
  /** A copy of one part of an object with more links than this keeps them as a whole. */
  private static final int MOST_LINKS_COPIED = 64;

  /** The results of one callback. The latest also outlives its thread. */
  private static final class Results {
    final Map<Thread, Object> byThread = new WeakHashMap<>();
    Object latest;
  }

  private Links() {}

  /** Several arguments as one index. */
  public static Object index(Object... parts) {
    return Arrays.asList(parts);
  }

  /** The text that a pointer has now, as an index. */
  public static String text(Handle p) {
    if (Bounds.isNull(p)) return null;
    byte[] bytes = new byte[Copies.terminatedLength(p)];
    Copies.read(p, bytes, 0, bytes.length);
    return Glue.text(bytes);
  }

  private static boolean isGone(Handle holder) {
    return holder != PROCESS && (holder == null || holder.address == 0 || holder.isFreed());
  }

  /** Makes {@code holder} keep a pointer, a buffer, or what {@link Stage#held} gave. */
  public static void keep(Handle holder, String slot, Object index, Object target, Hold hold) {
    if (isGone(holder)) return;
    List<Allocation> ready;
    synchronized (Node.LOCK) {
      if (isNothing(target) && Holder.keptFor(holder) == null) return;
      Holder place = Holder.object(holder);
      Link chain = null;
      if (target instanceof Object[] parts) {
        for (Object part : parts) chain = place.link(part, hold, chain);
      } else if (slot == null && hold.isDerived() && target instanceof Handle source) {
        chain = derive(place, source, hold);
      } else {
        chain = place.link(target, hold, null);
      }
      store(place, slot, index, chain);
      ready = Teardown.takeReady();
    }
    Teardown.free(ready);
  }

  private static boolean isNothing(Object target) {
    return target == null || target instanceof Handle p && p.root == null;
  }

  private static void store(Holder place, String slot, Object index, Link chain) {
    if (slot == null) {
      place.addAll(chain);
    } else {
      place.replace(place.key(place.at, slot, index), chain);
    }
  }

  private static Link derive(Holder place, Handle source, Hold hold) {
    if (source.root == null) return null;
    Kept above = source.root.kept;
    int depth = above == null ? 0 : above.depth;
    Kept kept = place.kept();
    kept.depth = Math.max(kept.depth, Math.min(depth + 1, DEEPEST_DERIVATION));
    if (depth < DEEPEST_DERIVATION) return place.link(source, hold, null);
    inherit(place, source, above);
    return source.owner ? place.link(source, Hold.IF_SEEN, null) : null;
  }

  /** {@code holder} has a copy of {@code original} among its parts. */
  public static void keepSame(Handle holder, String slot, Object index, Handle original) {
    if (isGone(holder) || original == null) return;
    List<Allocation> ready;
    synchronized (Node.LOCK) {
      Kept source = Holder.keptForOriginal(original);
      if (source == null && Holder.keptFor(holder) == null) return;
      Holder place = Holder.object(holder);
      store(place, slot, index, source == null ? null : copies(place, original, source));
      ready = Teardown.takeReady();
    }
    Teardown.free(ready);
  }

  private static Link copies(Holder place, Handle original, Kept source) {
    if (isTooLargeToCopy(original, source)) return share(place, source);
    Link chain = null;
    Map<Object, Link> made = new IdentityHashMap<>(source.size());
    for (Map.Entry<Key, Link> entry : source.entries()) {
      for (Link link = entry.getValue(); link != null; link = link.next) {
        if (!made.containsKey(link.identity())) {
          chain = place.link(link.target, link.edge.copy(link.edge.hold.secondHand()), chain);
          made.put(link.identity(), chain);
        }
        // Where the copy lies outside the holder's bytes, only the original can tell.
        Edge edge = made.get(link.identity()).edge;
        if (wasCertain(link.edge, original) && !place.sees(edge)) edge.hold = Hold.CERTAIN;
      }
    }
    return chain;
  }

  private static boolean wasCertain(Edge edge, Handle original) {
    return edge.hold == Hold.CERTAIN && original.owner
        || edge.hold != Hold.VIEW && Holder.sees(original, edge);
  }

  private static boolean isTooLargeToCopy(Handle original, Kept source) {
    return source.size() > MOST_LINKS_COPIED && !(original.owner && original.capacity <= 1);
  }

  private static Link share(Holder place, Kept source) {
    source.isShared = true;
    return source == place.root.kept ? null : place.link(source, Hold.MAYBE, null);
  }

  /** The new object {@code copy} may point to whatever {@code original} does. */
  public static void inherit(Handle copy, Handle original) {
    if (isGone(copy) || original == null) return;
    List<Allocation> ready;
    synchronized (Node.LOCK) {
      Kept source = Holder.keptForOriginal(original);
      if (source == null) return;
      Holder place = Holder.object(copy);
      if (source == place.root.kept) return;
      boolean isCopy = copy.getClass().isInstance(original) || original.getClass().isInstance(copy);
      if (isTooLargeToCopy(original, source) || !isCopy && source.size() > MOST_LINKS_COPIED) {
        place.addAll(share(place, source));
      } else {
        inherit(place, original, source);
      }
      ready = Teardown.takeReady();
    }
    Teardown.free(ready);
  }

  /** Links stay in their slots, so that the copy's setters replace them. */
  private static void inherit(Holder place, Handle original, Kept source) {
    long start = Holder.addressOf(original);
    Kept kept = place.kept();
    if (kept == source) return;
    kept.depth = Math.max(kept.depth, source.depth);
    int sources = 0;
    for (Map.Entry<Key, Link> entry : source.entries()) {
      Link chain = null;
      for (Link link = entry.getValue(); link != null; link = link.next) {
        Hold hold = link.edge.hold;
        Edge edge = link.edge.copy(hold);
        boolean isSeen = place.sees(edge);
        if (hold.isDerived() && !isSeen && ++sources > MOST_INHERITED_SOURCES) continue;
        if (hold == Hold.CERTAIN && !isSeen && !isWholeCopy(place, original))
          edge.hold = Hold.LIKELY;
        chain = place.link(link.target, edge, chain);
      }
      Key key = entry.getKey();
      long offset = key.at - start;
      boolean isSlot = key.name == null || key.name instanceof String;
      Key moved = place.key(place.at + offset, key.name, key.index);
      if (isSlot && offset >= 0 && offset < place.bytes && kept.get(moved) == null
          && place.root.getClass().isInstance(original)) {
        kept.put(moved, chain);
      } else {
        place.addAll(chain);
      }
    }
  }

  private static boolean isWholeCopy(Holder place, Handle original) {
    return original.owner && place.root.getClass() == original.getClass();
  }

  /** Keeps what a callback returned, until it returns again on the same thread. */
  public static void keepResult(Handle callback, String slot, Object result) {
    synchronized (Node.LOCK) {
      Kept kept = Kept.of(Ownership.rootOf(callback));
      Key key = new Key(0, slot, null, 0);
      if (kept.get(key) == null) {
        kept.put(key, new Link(new Results(), new Edge(null, 0, Hold.MAYBE), null));
      }
      Results results = (Results) kept.get(key).target;
      results.byThread.put(Thread.currentThread(), result);
      results.latest = result;
    }
  }

  /** {@code holder} has probably let {@code target} go, so closing that no longer waits. */
  public static void release(Handle holder, Handle target) {
    if (isGone(holder) || target == null || target.allocation == null) return;
    List<Allocation> ready;
    synchronized (Node.LOCK) {
      Kept kept = Holder.keptFor(holder);
      Link link = kept == null ? null : kept.get(Holder.object(holder).eachKey(target.allocation));
      if (link != null) loosen(link.edge);
      ready = Teardown.takeReady();
    }
    Teardown.free(ready);
  }

  /** The same for all that it keeps beside each other. With {@code isEmpty}, they are dropped. */
  public static void releaseAll(Handle holder, boolean isEmpty) {
    if (isGone(holder)) return;
    List<Allocation> ready;
    synchronized (Node.LOCK) {
      Kept kept = Holder.keptFor(holder);
      if (kept == null) return;
      // C++ may have copied a container that is a part of something else.
      boolean drops = isEmpty && holder.owner && holder.capacity <= 1;
      long at = Holder.addressOf(holder);
      for (Map.Entry<Key, Link> entry : kept.entries()) {
        for (Link link = entry.getValue(); link != null; link = link.next) {
          if (drops && !kept.isShared) {
            Teardown.drop(link.edge);
          } else if (drops || entry.getKey().at == at && entry.getKey().name == link.identity()) {
            loosen(link.edge);
          }
        }
      }
      if (drops && !kept.isShared) kept.clear();
      ready = Teardown.takeReady();
    }
    Teardown.free(ready);
  }

  private static void loosen(Edge edge) {
    if (edge.hold == Hold.CERTAIN) edge.hold = Hold.LIKELY;
    if (edge.target != null && edge.target.closed && !edge.isCertain()) Teardown.drop(edge);
  }

  /**
   * The elements of {@code container} may have moved, so an address no longer tells which is
   * which.
   */
  public static void rearranged(Handle container) {
    Kept kept = container.root == null ? null : container.root.kept;
    if (kept != null) kept.epoch++;
  }

  /** The pointer among those that {@code holder} keeps whose memory has this address, or null. */
  static Handle find(Handle holder, long address) {
    if (holder.root == null || holder.root.kept == null) return null;
    synchronized (Node.LOCK) {
      Kept kept = holder.root.kept;
      Link link = kept == null ? null : kept.find(address);
      return link == null ? null : (Handle) link.target;
    }
  }
}
