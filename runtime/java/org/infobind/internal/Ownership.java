package org.infobind.internal;

import java.util.Arrays;
import org.infobind.Pointer;
import org.infobind.PointerScope;

/** Internal: who frees native memory, and what keeps it alive until then. */
public final class Ownership {
  private static final boolean TRACES_LEAKS = Boolean.getBoolean("org.infobind.traceLeaks");
  private static final int MOST_ORIGINS = 8;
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
      Collector.collectNow();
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
      long address = handle.address;
      closeUnchecked(handle);
      handle.address = address;
      handle.allocation = null;
      handle.owner = false;
    }
    if (deallocator == null) return;
    track(handle, handle.capacity * p.sizeof(), deallocator);
    offerToScopes(p);
  }

  static void track(Handle p, long bytes, Runnable deallocator) {
    Allocation allocation = new Allocation(p, p.address, bytes, deallocator);
    Handle formerRoot = p.root;
    if (TRACES_LEAKS && p instanceof Pointer) allocation.site = LeakSite.opened(p);
    p.allocation = allocation;
    p.root = p;
    p.owner = true;
    Ledger.add(allocation);
    if (formerRoot != null && formerRoot != p) Links.keep(p, null, null, formerRoot, Hold.MAYBE);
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

  /** Drops a reference, and tells whether that closed the pointer. */
  public static boolean release(Handle p) {
    if (!p.owner || !p.allocation.release()) return false;
    if (Checks.ALL) beginClosing(p);
    return closeUnchecked(p);
  }

  /** No other thread can start a call between this check and the close. */
  private static void beginClosing(Handle p) {
    synchronized (Node.LOCK) {
      Checks.requireUnused(p);
      Node.of(p.allocation).destroyer = Thread.currentThread();
    }
  }

  /** Frees the memory, as soon as nothing certainly points to it. */
  static boolean closeUnchecked(Handle p) {
    if (!p.owner) return false;
    Allocation allocation = p.allocation;
    boolean closed = allocation.node == null ? allocation.free() : Teardown.close(allocation);
    afterClose(p);
    return closed;
  }

  /** Frees the memory now. */
  public static boolean free(Handle p) {
    if (!p.owner) return false;
    if (Checks.ALL) beginClosing(p);
    if (p.allocation.node != null) Teardown.force(p.allocation);
    boolean freed = p.allocation.free();
    afterClose(p);
    return freed;
  }

  private static void afterClose(Handle p) {
    Allocation allocation = p.allocation;
    if (!allocation.closed) return;
    if (p.root.allocation == allocation) p.root.kept = null;
    // A program's own deallocator, which has yet to run, may ask for the address.
    Runnable deallocator = allocation.deallocator;
    if (allocation.slot < 0 || deallocator == null || deallocator instanceof Deleter) p.address = 0;
  }

  /** Leaves the memory to native code: nothing in Java will free it. */
  public static void disown(Handle p) {
    if (!isOwner(p)) return;
    if (p.allocation.forget()) Orphans.adopt(p.allocation);
    p.owner = false;
  }

  /** False where C's free on this address would certainly corrupt the heap. */
  public static boolean mayBeFreedAt(Handle p, long address) {
    Allocation allocation = p.allocation;
    return allocation == null || allocation.address == address && allocation.deallocator == null;
  }

  /** Records that native code freed the memory, so that it is neither used nor freed again. */
  public static void freedElsewhere(Handle p) {
    if (p == null || p.address == 0 || p.isFreed()) return;
    Allocation allocation = p.allocation;
    if (allocation != null && allocation.address == p.address) {
      allocation.forget();
      allocation.markClosed();
      if (p.root.allocation == allocation) p.root.kept = null;
      if (allocation.node != null) Teardown.free(Teardown.unlink(allocation));
    } else {
      Holder.forget(p.address);
      closeBorrowed(p);
    }
    p.address = 0;
  }

  /** Makes a pointer that owns nothing throw from now on. */
  static void closeBorrowed(Handle p) {
    p.allocation = new Allocation(null, 0, 0, null);
    p.allocation.markClosed();
    p.owner = false;
    p.address = 0;
  }

  /** Memory that C manages has no owner, so its wrapper stands in once one is needed. */
  static Handle rootOf(Handle p) {
    if (p.root == null) p.root = p;
    return p.root;
  }

  /** Makes {@code p}, and what is made from it, keep {@code origin} reachable. */
  static void addOrigin(Handle p, Object origin) {
    rootOf(p);
    p.origin = both(p.origin, origin);
  }

  static Object both(Object first, Object second) {
    if (first == null || first == second) return second;
    return second == null ? first : new Object[] {first, second};
  }

  /** Ties {@code result} to {@code source}, from which native code may have derived it. */
  static void borrow(Handle result, Handle source) {
    if (result == null || source == null || result.allocation != null) return;
    Allocation allocation = source.allocation;
    if (allocation != null && allocation.contains(result.address)) {
      result.join(source);
    } else if (result.root == null && (source.root == null || source.root.kept == null)) {
      result.root = source.root;
      result.origin = source.origin;
    } else if (source.root != null) {
      borrowFromSeveral(result, source);
    }
  }

  private static void borrowFromSeveral(Handle result, Handle source) {
    Handle kept = Links.find(source, result.address);
    if (kept != null) {
      result.join(kept);
    } else if (result.root == null) {
      result.root = source.root;
      result.origin = source.origin;
    } else if (result.root != source.root) {
      result.origin = withFewOthers(source.root, result.origin);
    }
  }

  /** A walk that passes a new argument at each step must not keep them all. */
  private static Object withFewOthers(Object latest, Object others) {
    Object[] before = others instanceof Object[] several ? several : new Object[] {others};
    int count = Math.min(before.length, MOST_ORIGINS - 1);
    Object[] origins = Arrays.copyOf(before, count + 1);
    origins[count] = latest;
    return origins;
  }
}
