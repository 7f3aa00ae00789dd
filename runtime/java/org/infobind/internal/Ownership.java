package org.infobind.internal;

import java.util.HashMap;
import java.util.Map;
import org.infobind.Pointer;
import org.infobind.PointerScope;

/** Internal: who frees native memory, and what keeps it alive until then. */
public final class Ownership {
  private static final boolean TRACES_LEAKS = Boolean.getBoolean("org.infobind.traceLeaks");
  /** Spares programs that use no scope a thread-local lookup for each allocation. */
  private static boolean scopesInUse;

  private Ownership() {}

  public static void enableScopes() {
    scopesInUse = true;
  }

  /** Gives {@code p} zeroed memory of its own. An alignment of 0 asks for that of malloc. */
  public static <P extends Pointer> P allocate(P p, long count, int alignment) {
    offerToScopes(allocateUnscoped(p, count, alignment));
    return p;
  }

  /** Allocates memory that a program never asked for by name, and so no scope may close. */
  public static <H extends Handle> H allocateUnscoped(H p, long count, int alignment) {
    long size = p.sizeof();
    if (count < 0) throw new IllegalArgumentException("negative size: " + count);
    long bytes = count * size;
    if (Math.multiplyHigh(count, size) != 0 || bytes < 0) {
      throw new OutOfMemoryError("cannot allocate " + count + " elements of " + size + " bytes");
    }
    if (Collector.MAX_BYTES > 0) Collector.reserve(bytes);
    long address = Native.allocate(bytes, alignment);
    if (address == 0) {
      Collector.collect();
      address = Native.allocate(bytes, alignment);
      if (address == 0) throw new OutOfMemoryError("cannot allocate " + bytes + " native bytes");
    }
    p.moveTo(address);
    p.bound(count);
    track(p, bytes, null);
    return p;
  }

  /** Allocates the runtime's own working memory, which counts against no limit. */
  static Handle allocateUntallied(int bytes) {
    Handle memory = new Handle.Bytes();
    memory.address = Native.malloc(bytes);
    if (memory.address == 0) throw new OutOfMemoryError("cannot allocate native working memory");
    Ledger.addUntallied(new Allocation(memory, memory.address, 0, null));
    return memory;
  }

  /** Makes {@code p} the owner of its address, first freeing what it owned before. */
  public static void own(Pointer p, Runnable deallocator) {
    Handle handle = p;
    if (handle.owner) {
      handle.allocation.free();
      handle.allocation = null;
      handle.owner = false;
    }
    if (deallocator == null) return;
    track(handle, handle.capacity * p.sizeof(), deallocator);
    offerToScopes(p);
  }

  static void track(Handle p, long bytes, Runnable deallocator) {
    Allocation allocation = new Allocation(p, p.address, bytes, deallocator);
    if (p.root != null && p.root != p) {
      allocation.kept = new HashMap<>();
      allocation.kept.put(0L, p.root);
    }
    if (TRACES_LEAKS && p instanceof Pointer) allocation.site = LeakSite.opened(p);
    p.allocation = allocation;
    p.root = p;
    p.owner = true;
    Ledger.add(allocation);
    if (deallocator == null) return;
    HeapWatcher.notice();
    if (Collector.MAX_BYTES > 0 && bytes > 0) Collector.admit(allocation);
  }

  static void offerToScopes(Pointer p) {
    if (!scopesInUse) return;
    for (var scopes = PointerScope.getScopeIterator(); scopes.hasNext();) {
      PointerScope scope = scopes.next();
      if (accepts(scope.forClasses(), p)) {
        scope.attach(p);
        return;
      }
    }
  }

  /** Whether a scope limited to {@code classes} takes {@code p}. None means all. */
  public static boolean accepts(Class<?>[] classes, Pointer p) {
    if (classes == null || classes.length == 0) return true;
    for (Class<?> type : classes) {
      if (type.isInstance(p)) return true;
    }
    return false;
  }

  /** The deallocator given to {@link #own}, if any. */
  public static Runnable deallocator(Handle p) {
    return isOwner(p) ? p.allocation.deallocator : null;
  }

  public static boolean isOwner(Handle p) {
    return p.owner && !p.allocation.closed;
  }

  public static int references(Handle p) {
    return isOwner(p) ? p.allocation.references() : -1;
  }

  public static void retain(Handle p) {
    if (isOwner(p)) p.allocation.retain();
  }

  /** Drops a reference, and tells whether that freed the memory. */
  public static boolean release(Handle p) {
    return p.owner && p.allocation.release() && free(p);
  }

  public static boolean free(Handle p) {
    if (!p.owner) return false;
    boolean freed = p.allocation.free();
    if (p.allocation.closed) p.address = 0;
    return freed;
  }

  /** Leaves the memory to native code: nothing in Java will free it. */
  public static void disown(Handle p) {
    if (!isOwner(p)) return;
    p.allocation.forget();
    p.owner = false;
  }

  /** False where C's free on this address would certainly corrupt the heap. */
  public static boolean mayBeFreedAt(Handle p, long address) {
    Allocation allocation = p.allocation;
    return allocation == null || allocation.address == address && allocation.deallocator == null;
  }

  /** Records that native code freed the memory, so that it is neither used nor freed again. */
  public static void freedElsewhere(Handle p) {
    if (Bounds.isNull(p)) return;
    if (p.allocation != null && p.allocation.address == p.address) {
      p.allocation.forget();
    } else {
      p.allocation = new Allocation(null, 0, 0, null);
      p.owner = false;
    }
    p.allocation.markClosed();
    p.address = 0;
  }

  /** Keeps {@code value} reachable for as long as the memory of {@code holder}. */
  public static void keep(Handle holder, long cell, Object value) {
    Handle root = rootOf(holder);
    boolean needless = value == null || value instanceof Handle && ((Handle) value).root == root;
    synchronized (root) {
      // The ledger keeps an allocation reachable, so a cycle through it would never be collected.
      // Only a deallocator, which may use what is kept, is worth that risk.
      Allocation allocation = root.allocation;
      boolean outlivesRoot = allocation != null && allocation.deallocator != null;
      Map<Long, Object> kept = outlivesRoot ? allocation.kept : root.kept;
      if (kept == null) {
        if (needless) return;
        kept = new HashMap<>(4);
        if (outlivesRoot) {
          allocation.kept = kept;
        } else {
          root.kept = kept;
        }
      }
      if (needless) {
        kept.remove(cell);
      } else {
        kept.put(cell, value);
      }
    }
  }

  /** What {@link #keep} last stored for this cell, or null. */
  static Object kept(Handle holder, long cell) {
    Handle root = holder.root;
    if (root == null) return null;
    synchronized (root) {
      Map<Long, Object> kept = keptBy(root);
      return kept == null ? null : kept.get(cell);
    }
  }

  /** After a copy of bytes, keeps for the copy what the pointers among them kept. */
  static void keepCopied(Handle to, long toAddress, Handle from, long fromAddress, long bytes) {
    Handle root = from.root;
    if (root == null) return;
    Map<Long, Object> copied = new HashMap<>();
    synchronized (root) {
      Map<Long, Object> kept = keptBy(root);
      if (kept == null) return;
      if (kept.size() <= bytes) {
        copied.putAll(kept);
      } else {
        for (long cell = fromAddress; cell < fromAddress + bytes; cell++) {
          if (kept.containsKey(cell)) copied.put(cell, kept.get(cell));
        }
      }
    }
    for (Map.Entry<Long, Object> entry : copied.entrySet()) {
      long offset = entry.getKey() - fromAddress;
      if (offset >= 0 && offset < bytes) keep(to, toAddress + offset, entry.getValue());
    }
  }

  /** A copy of all that is kept for {@code p}; null if that is nothing. */
  static Map<Long, Object> allKept(Handle p) {
    Handle root = p.root;
    if (root == null || root == Fields.GLOBALS) return null;
    synchronized (root) {
      Map<Long, Object> kept = keptBy(root);
      Map<Long, Object> copy = kept == null || kept.isEmpty() ? null : new HashMap<>(kept);
      if (root.origin == null) return copy;
      if (copy == null) copy = new HashMap<>();
      copy.put((long) System.identityHashCode(root.origin), root.origin);
      return copy;
    }
  }

  static void keepAll(Handle holder, Handle source) {
    Map<Long, Object> kept = allKept(source);
    if (kept != null) kept.forEach((cell, value) -> keep(holder, cell, value));
  }

  private static Map<Long, Object> keptBy(Handle root) {
    Allocation allocation = root.allocation;
    return allocation != null && allocation.deallocator != null ? allocation.kept : root.kept;
  }

  /** Memory that C manages has no owner, so its wrapper stands in once one is needed. */
  static Handle rootOf(Handle p) {
    if (p.root == null) p.root = p;
    return p.root;
  }

  /** Ties {@code result} to {@code source}, from which native code may have derived it. */
  static void borrow(Handle result, Handle source) {
    if (result == null || source == null || result.allocation != null) return;
    Allocation allocation = source.allocation;
    if (allocation != null && allocation.contains(result.address)) {
      result.allocation = allocation;
      result.root = source.root;
    } else if (result.root == null) {
      result.root = source.root;
    }
  }
}
