package org.infobind.internal;

import java.util.Arrays;
import org.infobind.IntPointer;
import org.infobind.WCharPointer;

/**
 * Internal: an argument for a {@code wchar_t*} on Windows. Code points in a plain IntPointer cross
 * as a copy in UTF-16, and what the call changes comes back.
 */
public final class WideText implements AutoCloseable {
  private final IntPointer given;
  private final WCharPointer passed;
  /** Null unless it is a copy. */
  private final int[] units;
  private final long limit;

  public WideText(IntPointer text) {
    given = text;
    if (text == null || text.isNull() || text instanceof WCharPointer) {
      passed =
          text == null || text instanceof WCharPointer ? (WCharPointer) text : new WCharPointer();
      units = null;
      limit = 0;
      return;
    }
    long room = text.capacity() - text.position();
    int[] points = new int[Math.toIntExact(room > 0 ? room : Copies.terminatedLength(text) + 1)];
    text.get(points);
    units = new String(points, 0, points.length).chars().toArray();
    // The callee may keep the copy, so the garbage collector frees it.
    passed = Ownership.allocateUnscoped(new WCharPointer(), units.length, 0);
    limit = new String(points, 0, (int) Math.min(text.size(), points.length)).length();
    passed.put(units).limit(limit);
  }

  public WCharPointer pointer() {
    return passed;
  }

  @Override
  public void close() {
    if (units == null) return;
    int[] after = new int[Math.toIntExact(passed.capacity())];
    passed.get(after);
    if (Arrays.equals(after, units) && passed.limit() == limit) return;
    String text = new String(after, 0, after.length);
    int[] points = text.codePoints().toArray();
    int length = points.length;
    long room = given.capacity() - given.position();
    while (room > 0 && length > room && points[length - 1] == 0) length--;
    given.put(points, 0, length);
    if (passed.limit() != limit)
      given.limit(given.position() + text.codePointCount(0, (int) passed.limit()));
  }
}
