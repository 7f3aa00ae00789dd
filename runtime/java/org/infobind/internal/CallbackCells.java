package org.infobind.internal;

/** Internal: a callback's {@code T**} argument, where Java sees it as the {@code T*} inside. */
public final class CallbackCells {
  private CallbackCells() {}

  /** Points {@code p} where the cell does, which may be NULL. Returns null if there is no cell. */
  public static <P extends Handle> P read(P p, long cell) {
    if (cell == 0) return null;
    p.moveTo(Fields.read(p, cell, Long.BYTES));
    return p;
  }

  /** The cell may be read-only, so it is written only if the callback moved the pointer. */
  public static void write(Handle callback, Handle p, long cell) {
    if (p == null || Bounds.address(p) == Fields.read(p, cell, Long.BYTES)) return;
    Fields.write(p, cell, Long.BYTES, Glue.returnPointer(callback, p));
  }
}
