package org.infobind.internal;

import java.lang.ref.Reference;
import org.infobind.Pointer;

/** Internal: what generated code does to the lifetime of a C++ object. */
public final class Instances {
  private Instances() {}

  /** Completes a constructor. Without a deleter, nothing can free the object. */
  public static <P extends Pointer> P construct(P p, long address, long deleter) {
    Handle handle = p;
    handle.address = address;
    handle.bound(1);
    if (deleter != 0) Ownership.own(p, new Deleter(deleter, address, Deleter.Kind.OBJECT));
    return p;
  }

  public static void constructArray(Pointer p, long address, long deleter, long count) {
    Handle handle = p;
    handle.address = address;
    handle.bound(count);
    Ownership.own(p, new Deleter(deleter, address, Deleter.Kind.ARRAY));
  }

  public static long size(long count) {
    if (count < 0) throw new IllegalArgumentException("negative size: " + count);
    return count;
  }

  /** Makes {@code p} own a result; null for NULL. */
  public static <P extends Pointer> P own(P p, long address, long deleter) {
    if (address == 0) return null;
    Handle handle = construct(p, address, deleter);
    if (handle.owner) handle.allocation.mayBeLarger = true;
    return p;
  }

  /** The same for an array of unknown length. */
  public static <P extends Pointer> P ownArray(P p, long address, long deleter) {
    if (address == 0) return null;
    ((Handle) p).address = address;
    Ownership.own(p, new Deleter(deleter, address, Deleter.Kind.ARRAY));
    return p;
  }

  /** Makes {@code p} own what a call left in it; it is null if that was nothing. */
  public static void adopt(Pointer p, long deleter, boolean isArray) {
    if (p == null) return;
    if (isArray) {
      ownArray(p, p.address(), deleter);
    } else {
      own(p, p.address(), deleter);
    }
  }

  /** Destroys the object at {@code address} for the program, whoever made it. */
  public static void delete(Handle p, long address, long deleter) {
    if (p.owner) {
      Ownership.free(p);
      return;
    }
    if (p.allocation != null) {
      throw new IllegalStateException("this object is part of another, and goes with it");
    }
    try {
      Native.invoke(deleter, address, 0, 0);
    } finally {
      Ownership.freedElsewhere(p);
    }
  }

  /** Makes {@code view} a part of {@code whole}: it keeps that alive, and is closed with it. */
  public static <P extends Handle> P part(P view, Handle whole) {
    if (view != null) {
      Ownership.rootOf(whole);
      view.join(whole);
    }
    Reference.reachabilityFence(whole);
    return view;
  }

  /** Like {@link #part}, unless the result is already known to lie in another object. */
  public static void reference(Handle result, Handle receiver) {
    if (result != null && result.allocation == null) {
      Handle kept = Links.find(receiver, result.address);
      Object arguments = Ownership.both(result.root, result.origin);
      part(result, kept != null ? kept : receiver);
      if (arguments != null) result.origin = arguments;
    }
    Reference.reachabilityFence(receiver);
  }

  /** Makes {@code iterator} keep its container alive. */
  public static void iterates(Handle iterator, Handle container) {
    iterator.origin = part(new Handle.Bytes(), container);
  }

  /** The address of a container's iterator, unless the container was closed. */
  public static long iterator(Handle p) {
    if (p.root != null && p.root.origin instanceof Handle container && container.isFreed()) {
      throw new IllegalStateException("the container of this iterator was closed");
    }
    return Bounds.element(p, 0, 0);
  }

  /** Makes an element a part of its iterator's container. */
  public static void element(Handle element, Handle iterator) {
    part(element, iterator.root.origin instanceof Handle container ? container : iterator);
  }

  /** Whether there is no object at the position. */
  public static boolean isAbsent(Handle p) {
    return Bounds.isNull(p) || p.position < 0 || Bounds.room(p) <= 0;
  }

  /** What toString() gives in that case. */
  public static String describe(Handle p) {
    return Bounds.name(p) + (p.isClosed() ? "[closed]" : "[no object]");
  }

  /** Closes what a call converted {@code argument} to, unless that is the argument itself. */
  public static void closeTemporary(Handle temporary, Object argument) {
    if (temporary != argument) Ownership.closeUnchecked(temporary);
  }

  /** Closes an object that C++ moved from. */
  public static void moved(Handle p) {
    if (p != null && p.capacity <= 1) Ownership.closeUnchecked(p);
  }
}
