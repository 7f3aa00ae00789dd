package org.nd4j.array;

/** What to take along one axis. Negative positions count from the end, as in Python. */
public final class NDIndex {
  final long start;
  final long end;
  /** 0 for a point. */
  final long stride;

  private NDIndex(long start, long end, long stride) {
    this.start = start;
    this.end = end;
    this.stride = stride;
  }

  /** The whole axis. */
  public static NDIndex all() {
    return interval(0, Long.MAX_VALUE);
  }

  /** The whole axis, last element first. */
  public static NDIndex reversed() {
    return interval(-1, Long.MIN_VALUE, -1);
  }

  /** One position. The axis is dropped. */
  public static NDIndex point(long position) {
    return new NDIndex(position, position, 0);
  }

  public static NDIndex interval(long start, long end) {
    return interval(start, end, 1);
  }

  /**
   * Python's start:end:stride. Bounds past the axis are clamped, and the stride may be negative.
   */
  public static NDIndex interval(long start, long end, long stride) {
    if (stride == 0) throw new IllegalArgumentException("the stride of an interval is 0");
    return new NDIndex(start, end, stride);
  }
}
