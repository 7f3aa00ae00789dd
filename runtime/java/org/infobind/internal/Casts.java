package org.infobind.internal;

import org.infobind.Pointer;

/** Internal: moves an address between a C++ class and its bases, where those lie elsewhere. */
public final class Casts {
  private Casts() {}

  /** Turns {@code address}, that of {@code p}, into the address of its part of {@code type}. */
  public static long to(Class<?> type, Handle p, long address) {
    return address == 0 ? 0 : p.castTo$(type, address);
  }

  /** The receiver of a method that {@code type} declares. */
  public static long self(Handle p, Class<?> type) {
    return p.castTo$(type, Bounds.current(p));
  }

  /** How far into {@code p} its part of {@code type} lies. */
  public static long offset(Handle p, Class<?> type) {
    long address = Bounds.current(p);
    return p.castTo$(type, address) - address;
  }

  /** A pointer to the part of {@code type} that keeps {@code p} alive. */
  public static Handle part(Handle p, Class<?> type) {
    long address = Bounds.address(p);
    long cast = to(type, p, address);
    return cast == address ? p : Instances.part(Glue.wrap(new Handle.Bytes(), cast), p);
  }

  /** Points {@code view} at a further base of {@code whole}. */
  public static <P extends Handle> P base(P view, long address, Handle whole) {
    view.address = address;
    view.isBasePart = whole.owner && whole.capacity <= 1 || whole.isBasePart;
    return Instances.part(view, whole);
  }

  /** The object of the smart pointer {@code p}, which lies at {@code address}. */
  public static long held(Handle p, long address) {
    long object = p.held$(address);
    if (object == 0) throw new NullPointerException("this " + Bounds.name(p) + " is empty");
    return object;
  }

  /** For a cast that C++ does not have. */
  public static long impossible(Handle base, Class<?> type) {
    throw new ClassCastException("C++ cannot cast a virtual or repeated base to "
        + type.getSimpleName() + ", as from this " + base.getClass().getSimpleName());
  }

  /**
   * Whether {@code type} stands for the same C++ class as {@code generated}, as a typedef's does.
   */
  public static boolean names(Class<?> type, Class<?> generated) {
    return type == generated
        || generated.isAssignableFrom(type)
        && Binding.layoutOf(type) == Binding.layoutOf(generated);
  }

  /** For a cast to {@code type} if {@code generated} has a constructor template for any class. */
  public static void refuseConversion(Handle source, Class<?> generated, Class<?> type) {
    if (!names(type, generated) || !isLaidOut(source.getClass())) return;
    for (Class<?> above = generated; isLaidOut(above); above = above.getSuperclass()) {
      if (above.isInstance(source)) return;
    }
    throw new ClassCastException("C++ cannot cast this " + Bounds.name(source) + " to "
        + type.getSimpleName() + "; if its constructor template converts one, name that in a rule");
  }

  /** What a cast of {@code p} starts from: a further base, or what C++ converts it to. */
  static Handle source(Handle p, Class<?> type) {
    if (p.address == 0 || type.isInstance(p) || p.isClosed()) return p;
    Handle next = p.toward$(type);
    return next == p ? p : source(next, type);
  }

  private static boolean isClassOfObject(Handle p) {
    return !p.isSmartPointer() && isLaidOut(p.getClass());
  }

  private static boolean isLaidOut(Class<?> type) {
    return Binding.layoutOf(type) != null;
  }

  /** Completes the cast constructor of {@code p}, which now has the address of {@code source}. */
  static void adjust(Handle p, Handle source) {
    // A plain Pointer is C++'s void*, and no base.
    if (source.address == 0 || source.isClosed() || p.getClass() == Pointer.class) return;
    long address = source.address + source.position * source.sizeof();
    long cast = p.getClass().isInstance(source) ? source.castTo$(p.getClass(), address)
                                                : p.castFrom$(source, address);
    if (cast == address && source.isSmartPointer() && isClassOfObject(p))
      cast = held(source, address);
    if (cast != address) p.moveTo(cast);
  }
}
