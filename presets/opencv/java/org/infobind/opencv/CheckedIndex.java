package org.infobind.opencv;

import java.util.Objects;
import org.infobind.indexer.StrideIndex;

/** Checks each coordinate, since the rows of a region lie between pixels that are not its own. */
final class CheckedIndex extends StrideIndex {
  CheckedIndex(long[] sizes, long[] strides) {
    super(sizes, strides);
  }

  private long offset(int dimension, long coordinate) {
    return Objects.checkIndex(coordinate, sizes[dimension]) * strides[dimension];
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
  public long index(long... coordinates) {
    long place = 0;
    for (int i = 0; i < coordinates.length; i++) place += offset(i, coordinates[i]);
    return place;
  }
}
