package org.infobind.indexer;

/** An index in which each coordinate moves by a fixed number of elements. */
public class StrideIndex extends Index {
  protected final long[] strides;

  public StrideIndex(long... sizes) {
    this(sizes, defaultStrides(sizes));
  }

  public StrideIndex(long[] sizes, long[] strides) {
    super(sizes);
    this.strides = requireRank(strides, sizes.length, "strides");
  }

  /** Returns the strides of row-major order. */
  public static long[] defaultStrides(long... sizes) {
    long[] strides = new long[sizes.length];
    long stride = 1;
    for (int dimension = sizes.length - 1; dimension >= 0; dimension--) {
      strides[dimension] = stride;
      stride = Math.multiplyExact(stride, sizes[dimension]);
    }
    return strides;
  }

  public long[] strides() {
    return strides;
  }

  /** How far one coordinate moves. */
  long offset(int dimension, long coordinate) {
    return coordinate * strides[dimension];
  }

  @Override
  public long index(long i) {
    return offset(0, i);
  }

  @Override
  public long index(long i, long j) {
    return offset(0, i) + offset(1, j);
  }

  @Override
  public long index(long i, long j, long k) {
    return offset(0, i) + offset(1, j) + offset(2, k);
  }

  @Override
  public long index(long... indices) {
    long place = 0;
    for (int dimension = 0; dimension < Math.min(indices.length, rank()); dimension++) {
      place += offset(dimension, indices[dimension]);
    }
    return place;
  }
}
