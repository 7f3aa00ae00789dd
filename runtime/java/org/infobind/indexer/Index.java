package org.infobind.indexer;

/** Maps coordinates to the place of an element. Trailing coordinates may be left out. */
public abstract class Index {
  protected final long[] sizes;

  public Index(long... sizes) {
    for (long size : sizes) {
      if (size < 0) throw new IllegalArgumentException("negative size: " + size);
    }
    this.sizes = sizes;
  }

  public static Index create(long size) {
    return new OneIndex(size);
  }

  /** Returns the row-major index of these sizes. */
  public static Index create(long... sizes) {
    return new StrideIndex(sizes);
  }

  public static Index create(long[] sizes, long[] strides) {
    return new StrideIndex(sizes, strides);
  }

  public static Index create(long[] sizes, long[] selectionOffsets, long[] selectionStrides,
      long[] selectionCounts, long[] selectionBlocks) {
    return new HyperslabIndex(
        sizes, selectionOffsets, selectionStrides, selectionCounts, selectionBlocks);
  }

  public static Index create(long[] sizes, long[] strides, long[] selectionOffsets,
      long[] selectionStrides, long[] selectionCounts, long[] selectionBlocks) {
    return new HyperslabIndex(
        sizes, strides, selectionOffsets, selectionStrides, selectionCounts, selectionBlocks);
  }

  public int rank() {
    return sizes.length;
  }

  public long[] sizes() {
    return sizes;
  }

  public long size(int dimension) {
    return sizes[dimension];
  }

  public long index(long i) {
    return index(new long[] {i});
  }

  public long index(long i, long j) {
    return index(new long[] {i, j});
  }

  public long index(long i, long j, long k) {
    return index(new long[] {i, j, k});
  }

  public abstract long index(long... indices);

  static long[] requireRank(long[] values, int rank, String what) {
    if (values.length == rank) return values;
    throw new IllegalArgumentException(values.length + " " + what + " for " + rank + " sizes");
  }
}
