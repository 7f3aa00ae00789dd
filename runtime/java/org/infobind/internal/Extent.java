package org.infobind.internal;

import java.lang.reflect.Array;
import java.nio.Buffer;
import java.util.List;

/** Internal: the bytes of a Java array that one argument covers. */
record Extent(long start, long end) {
  /** For an array, or a buffer that has one. */
  static Extent of(Object data) {
    long size = Copies.elementSize(data);
    if (!(data instanceof Buffer buffer)) return new Extent(0, Array.getLength(data) * size);
    return new Extent(
        buffer.arrayOffset() * size, (buffer.arrayOffset() + buffer.capacity()) * size);
  }

  /** Grows until none of the arguments overlaps it only in part. */
  Extent joinedWith(Object array, List<Object> arguments) {
    for (Object data : arguments) {
      if (data != array && !(data instanceof Buffer b && b.hasArray() && b.array() == array))
        continue;
      Extent other = of(data);
      if (other.start < end && start < other.end && (other.start < start || other.end > end)) {
        return new Extent(Math.min(start, other.start), Math.max(end, other.end))
            .joinedWith(array, arguments);
      }
    }
    return this;
  }
}
