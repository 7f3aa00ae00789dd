package org.infobind.internal;

/** Internal: the state of a Pointer, placed here so that programs cannot reach its owner. */
public abstract class Handle {
  /** The address of element 0. */
  protected long address;
  /** The index of the element that native code receives. */
  protected long position;
  /** The index past the last element in use, or 0 if unknown. */
  protected long limit;
  /** The number of elements at the address, or 0 if unknown. */
  protected long capacity;

  /** Set where a capacity of 0 means "no elements" and not "unknown". */
  boolean empty;
  /** Set where it is empty because a cast left only a part of an element. */
  boolean isShort;
  /** Set on the copy of a string or a vector that an override may fill. */
  boolean canGrow;
  /** The object whose reachability keeps the memory alive; null for memory that C manages. */
  Handle root;
  /** Tells whether the memory was freed; null where that cannot be known. */
  Allocation allocation;
  /** Whether closing this object releases the allocation. False for views of fields. */
  boolean owner;
  /** On a root: what its memory points to. */
  Kept kept;
  /** What else the address may lie in, besides the memory of the root. */
  Object origin;
  /** Null unless checks=all watches this pointer. */
  Guard guard;

  /** The generated class whose C++ subclass this object made, if any. */
  Class<?> peerClass;
  /** C++ calls this object, and tells when it destroys it. */
  boolean hasPeer;
  /** Set on a view of a base class whose whole object Java owns. */
  boolean isBasePart;

  protected Handle() {}

  /** Internal: given the address of this object, returns that of its part of {@code type}. */
  protected long castTo$(Class<?> type, long address) {
    return address;
  }

  /** Internal: given the address of {@code base}, returns that of this class around it. */
  protected long castFrom$(Handle base, long address) {
    return address;
  }

  /** Internal: what C++ makes of this object on its way to {@code type}, or else the object. */
  protected Handle toward$(Class<?> type) {
    return this;
  }

  /** Internal: given the address of a smart pointer, returns that of its object. */
  protected long held$(long address) {
    return address;
  }

  /** Internal: the size of that object; negative unless this is a smart pointer. */
  protected int heldSize$() {
    return -1;
  }

  /**
   * Internal: runs a callback with the arguments in {@code frame}, and returns its result's slot.
   */
  protected long upcall$(long frame) throws Throwable {
    throw new AbstractMethodError(getClass().getName() + " is no callback");
  }

  final boolean isSmartPointer() {
    return heldSize$() >= 0;
  }

  /** Returns the size of one element in bytes. */
  public abstract int sizeof();

  final boolean isClosed() {
    return isFreed() || Checks.ALL && guard != null && guard.problem() != null;
  }

  final boolean isFreed() {
    Allocation memory = allocation;
    return memory != null && memory.closed;
  }

  final boolean isBounded() {
    return capacity > 0 || empty;
  }

  final void bound(long elements) {
    limit = elements;
    capacity = elements;
    empty = elements == 0;
  }

  /** Points at other memory, of which nothing is known. */
  final void moveTo(long target) {
    address = target;
    position = 0;
    limit = 0;
    capacity = 0;
    empty = false;
    isShort = false;
  }

  /** Makes this a pointer into the memory of {@code whole}. */
  final void join(Handle whole) {
    root = whole.root;
    allocation = whole.allocation;
    origin = whole.origin;
    guard = whole.guard;
  }

  /** Forgets all that it knew of its memory's owner. */
  final void leave() {
    root = null;
    allocation = null;
    origin = null;
    guard = null;
    owner = false;
  }

  /** A holder for state that no program sees. */
  static final class Bytes extends Handle {
    @Override
    public int sizeof() {
      return 1;
    }
  }
}
