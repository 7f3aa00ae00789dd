package org.infobind.internal;

import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import org.infobind.Pointer;

/** Internal: turns an {@code infobind_box} into a result. A null box is a null result. */
public final class Boxes {
  private static final long SIZE = 8;
  private static final long RELEASE = 16;

  private Boxes() {}

  static long data(long box) {
    return Memory.get(box, Long.BYTES);
  }

  static long size(long box) {
    return Memory.get(box + SIZE, Long.BYTES);
  }

  static Deleter deleter(long box, Deleter.Kind kind) {
    return new Deleter(Memory.get(box + RELEASE, Long.BYTES), box, kind);
  }

  static void release(long box) {
    deleter(box, Deleter.Kind.ARRAY).run();
  }

  /** The elements of a string or a vector. */
  public static <P extends Pointer> P elements(P p, long box) {
    return fill(p, box, Deleter.Kind.ARRAY);
  }

  public static <P extends Pointer> P shared(P p, long box) {
    return fill(p, box, Deleter.Kind.SHARED);
  }

  public static <P extends Pointer> P unique(P p, long box) {
    return fill(p, box, Deleter.Kind.OBJECT);
  }

  private static <P extends Pointer> P fill(P p, long box, Deleter.Kind kind) {
    if (box == 0) return null;
    refill(p, box, kind);
    Ownership.offerToScopes(p);
    return p;
  }

  /** Makes {@code p} the owner of the box, after freeing what it owned before. */
  static void refill(Handle p, long box, Deleter.Kind kind) {
    Ownership.closeUnchecked(p);
    p.leave();
    p.moveTo(box == 0 ? 0 : data(box));
    if (box == 0) return;
    // A smart pointer may hold an array, whose length is unknown.
    if (kind == Deleter.Kind.ARRAY) p.bound(size(box));
    Ownership.track(p, Math.max(p.capacity, 1) * p.sizeof(), deleter(box, kind));
  }

  public static String string(long box) {
    return box == 0 ? null : new String(array(byte[].class, box), StandardCharsets.UTF_8);
  }

  public static <A> A array(Class<A> type, long box) {
    if (box == 0) return null;
    try {
      Object array = Array.newInstance(type.getComponentType(), Copies.arrayLength(size(box)));
      Native.readArray(data(box), array, 0, size(box) * Copies.elementSize(array));
      return type.cast(array);
    } finally {
      release(box);
    }
  }
}
