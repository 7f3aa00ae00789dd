package org.infobind.indexer;

/** The index of consecutive elements in one dimension. */
public class OneIndex extends Index {
  public OneIndex(long size) {
    super(size);
  }

  @Override
  public long index(long i) {
    return i;
  }

  @Override
  public long index(long... indices) {
    if (indices.length == 1) return indices[0];
    throw new UnsupportedOperationException(indices.length + " coordinates for one dimension");
  }
}
