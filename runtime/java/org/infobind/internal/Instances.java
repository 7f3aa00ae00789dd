package org.infobind.internal;

import java.lang.ref.Reference;
import org.infobind.Pointer;

/** Internal: what generated code does to the lifetime of a C++ object. */
public final class Instances {
  private static final int SLOT_BITS = 15;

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
    return address == 0 ? null : construct(p, address, deleter);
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
    Ownership.freedElsewhere(p);
    Native.invoke(deleter, address, 0, 0);
  }

  /** Makes {@code view} a part of {@code whole}: it keeps that alive, and is closed with it. */
  public static <P extends Handle> P part(P view, Handle whole) {
    if (view != null) {
      view.root = Ownership.rootOf(whole);
      view.allocation = whole.allocation;
    }
    Reference.reachabilityFence(whole);
    return view;
  }

  /** Like {@link #part}, unless the result is already known to lie in an argument. */
  public static void reference(Handle result, Handle receiver) {
    if (result != null && result.allocation == null) part(result, receiver);
    Reference.reachabilityFence(receiver);
  }

  /** Keeps alive what a value such as an iterator may point into, but not the values before it. */
  public static void derive(Handle value, Handle source) {
    Handle root = source == null || value == null ? null : source.root;
    if (root == null) return;
    Object origin = root.origin != null ? root.origin : root;
    value.origin = value.origin == null || value.origin == origin
        ? origin
        : new Object[] {value.origin, origin};
  }

  /** The address of a container's iterator, unless the container was closed. */
  public static long iterator(Handle p) {
    if (p.root != null && p.root.origin instanceof Handle container && container.isClosed()) {
      throw new IllegalStateException("the container of this iterator was closed");
    }
    return Bounds.element(p, 0, 0);
  }

  /** Makes an element a part of its iterator's container. */
  public static void element(Handle element, Handle iterator) {
    part(element, iterator.root.origin instanceof Handle container ? container : iterator);
  }

  /** Keeps the latest argument of one parameter alive; {@code holder} is null if it is static. */
  public static void keep(Handle holder, int slot, Object argument) {
    long address = holder == null ? 0 : holder.address + holder.position * holder.sizeof();
    Ownership.keep(keeper(holder), cell(address, slot), argument);
  }

  /** Keeps every argument of one parameter alive, as a container must. */
  public static void keepEach(Handle holder, Handle argument) {
    if (argument == null || argument.root == null) return;
    Ownership.keep(keeper(holder), cell(argument.root.address, -1), argument.root);
  }

  /** After a C++ copy or move, keeps for {@code copy} what was kept for {@code source}. */
  public static void keepSame(Handle copy, Handle source) {
    if (source != null) Ownership.keepAll(keeper(copy), source);
  }

  /** Closes an object that C++ moved from. What it kept may now belong to anything. */
  public static void moved(Handle p) {
    if (p == null || !p.owner || p.capacity > 1) return;
    keepForNativeOwner(p);
    Ownership.free(p);
  }

  /** Java cannot tell when native code is done, so this lasts until the address is used again. */
  static void keepForNativeOwner(Handle p) {
    Ownership.keep(Fields.GLOBALS, cell(p.address, -2), Ownership.allKept(p));
  }

  /** What an object that C++ owns refers to must outlive any Java wrapper of it. */
  private static Handle keeper(Handle holder) {
    boolean isOwned = holder != null && holder.root != null && holder.root.allocation != null;
    return isOwned ? holder : Fields.GLOBALS;
  }

  /** A key that no real cell has, since it is negative. */
  private static long cell(long address, int slot) {
    return Long.MIN_VALUE | address << SLOT_BITS | slot & (1 << SLOT_BITS) - 1;
  }
}
