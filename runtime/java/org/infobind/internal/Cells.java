package org.infobind.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.infobind.internal.Kept.Key;
import org.infobind.internal.Kept.Link;

/** Internal: keeps the targets of the pointers that Java itself writes to native memory. */
final class Cells {
  private static final int MOST_BYTES_SEARCHED = 4096;

  private Cells() {}

  /** Java has stored a pointer in this cell. */
  static void keep(Handle owner, long cell, Handle target) {
    Handle root = Ownership.rootOf(owner);
    if (root.kept == null && (target == null || target.root == null)) return;
    List<Allocation> ready;
    synchronized (Node.LOCK) {
      Holder place = Holder.memory(owner, cell, Long.BYTES);
      place.replace(place.key(cell, null, null), place.link(target, Hold.MAYBE, null));
      ready = Teardown.takeReady();
    }
    Teardown.free(ready);
  }

  /** What {@link #keep} last stored there, or null. */
  static Object kept(Handle owner, long cell) {
    if (owner.root == null || owner.root.kept == null) return null;
    synchronized (Node.LOCK) {
      Kept kept = owner.root.kept;
      Link link = kept == null ? null : kept.get(cellKey(owner, cell));
      return link == null ? null : link.target;
    }
  }

  /** After Java has copied bytes, keeps for the copy what the pointers among them kept. */
  static void keepCopied(Handle to, long toAddress, Handle from, long fromAddress, long bytes) {
    if (from.root == null || from.root.kept == null) return;
    List<Allocation> ready;
    synchronized (Node.LOCK) {
      Kept kept = from.root.kept;
      if (kept == null) return;
      for (Map.Entry<Long, Link> entry : linksAmong(kept, from, fromAddress, toAddress, bytes)) {
        long cell = toAddress + entry.getKey();
        Holder place = Holder.memory(to, cell, Long.BYTES);
        Link link = entry.getValue();
        place.replace(
            place.key(cell, null, null), place.link(link.target, link.edge.copy(Hold.MAYBE), null));
      }
      ready = Teardown.takeReady();
    }
    Teardown.free(ready);
  }

  /** Pairs of an offset and the link that the word there stands for. */
  private static List<Map.Entry<Long, Link>> linksAmong(
      Kept kept, Handle from, long start, long copy, long bytes) {
    List<Map.Entry<Long, Link>> found = new ArrayList<>();
    if (bytes <= MOST_BYTES_SEARCHED || kept.size() > bytes) {
      for (long offset = 0; offset + Long.BYTES <= bytes; offset++) {
        Link link = kept.get(cellKey(from, start + offset));
        // A method may have stored it, or its element may have moved since.
        if (link == null && offset % Long.BYTES == 0) {
          link = kept.find(Memory.get(copy + offset, Long.BYTES));
        }
        if (link != null) found.add(Map.entry(offset, link));
      }
      return found;
    }
    for (Map.Entry<Key, Link> entry : kept.entries()) {
      long offset = entry.getKey().at - start;
      if (offset >= 0 && offset < bytes && entry.getKey().equals(cellKey(from, start + offset))) {
        found.add(Map.entry(offset, entry.getValue()));
      }
    }
    return found;
  }

  private static Key cellKey(Handle owner, long cell) {
    return Holder.memory(owner, cell, Long.BYTES).key(cell, null, null);
  }
}
