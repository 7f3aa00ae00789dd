package org.infobind.internal;

/** Internal: passes the ownership of an object from Java to a C++ smart pointer. */
final class SmartPointers {
  private SmartPointers() {}

  /** The box whose ownership a shared pointer to {@code p} shares; 0 if Java does not own it. */
  static long share(Handle p, long sharer) {
    Handle root = p.root;
    Allocation allocation = root == null ? null : root.allocation;
    if (allocation == null || allocation.closed) return 0;
    synchronized (root) {
      Runnable before = allocation.deallocator;
      long box;
      if (before instanceof Deleter deleter) {
        if (deleter.kind() == Deleter.Kind.SHARED) return deleter.subject();
        box = Native.invoke(sharer, deleter.subject(), deleter.hook(), 0);
      } else if (before == null) {
        box = Native.invoke(sharer, allocation.address, 0, 0);
      } else {
        // C++ cannot run a Java deallocator, so the object lives until it is closed.
        Links.keep(Links.PROCESS, null, null, p, Hold.MAYBE);
        return 0;
      }
      allocation.deallocator = Boxes.deleter(box, Deleter.Kind.SHARED);
      return box;
    }
  }

  /** For where C++ replaces or takes over the object itself. */
  static void requireObject(Handle p) {
    if (!p.isSmartPointer()) return;
    throw new IllegalArgumentException("this call needs an object, and not a " + Bounds.name(p));
  }

  static void requireSoleOwner(Handle p) {
    requireObject(p);
    Allocation allocation = p.allocation;
    if (allocation == null) {
      if (!Checks.ALL || p.root == null || p.root.allocation == null) return;
      throw new IllegalArgumentException(
          "a unique_ptr cannot take a pointer that was borrowed from another object");
    }
    Deleter.Kind kind =
        allocation.deallocator instanceof Deleter deleter ? deleter.kind() : Deleter.Kind.OBJECT;
    // A view of a base class may stand for its whole object, and no other view may.
    boolean isWhole = p.owner || p.isBasePart;
    if (kind == Deleter.Kind.SHARED) {
      throw new IllegalArgumentException("a unique_ptr cannot take an object that is shared");
    }
    if (!isWhole || kind == Deleter.Kind.ARRAY || p.capacity > 1) {
      throw new IllegalArgumentException(
          "a unique_ptr cannot take an array, a part of an object, or one that C++ already owns");
    }
  }

  /** Records that a unique pointer took the object. An heir keeps what the object kept. */
  static void handOver(Handle p, boolean hasHeir) {
    Allocation allocation = p.allocation;
    if (allocation == null) {
      Ownership.closeBorrowed(p);
      return;
    }
    boolean isPeer = p.root.hasPeer;
    if (allocation.forget()) {
      if (allocation.deallocator instanceof Deleter deleter) deleter.disown();
      if (!hasHeir || isPeer) {
        Orphans.adopt(allocation);
      } else if (allocation.node != null) {
        Teardown.free(Teardown.unlink(allocation));
      }
    }
    // A Java subclass still has work to do, until C++ destroys it.
    if (!isPeer) {
      allocation.markClosed();
      p.root.kept = null;
    }
    p.owner = false;
    p.isBasePart = false;
  }
}
