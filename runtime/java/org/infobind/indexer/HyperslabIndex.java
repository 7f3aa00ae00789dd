package org.infobind.indexer;

import java.util.Arrays;

/**
 * Selects part of an array as HDF5 does: in each dimension, {@code count} blocks of {@code block}
 * elements, which start at {@code offset} and then every {@code stride} elements.
 */
public class HyperslabIndex extends StrideIndex {
  protected long[] selectionOffsets;
  protected long[] selectionStrides;
  protected long[] selectionCounts;
  protected long[] selectionBlocks;

  public HyperslabIndex(long[] sizes, long[] selectionOffsets, long[] selectionStrides,
      long[] selectionCounts, long[] selectionBlocks) {
    this(sizes, defaultStrides(sizes), selectionOffsets, selectionStrides, selectionCounts,
        selectionBlocks);
  }

  public HyperslabIndex(long[] sizes, long[] strides, long[] selectionOffsets,
      long[] selectionStrides, long[] selectionCounts, long[] selectionBlocks) {
    super(selectedSizes(sizes.length, selectionCounts, selectionBlocks), strides);
    this.selectionOffsets = requireRank(selectionOffsets, sizes.length, "offsets");
    this.selectionStrides = requireRank(selectionStrides, sizes.length, "selection strides");
    this.selectionCounts = selectionCounts;
    this.selectionBlocks = selectionBlocks;
  }

  private static long[] selectedSizes(int rank, long[] counts, long[] blocks) {
    requireRank(counts, rank, "counts");
    requireRank(blocks, rank, "blocks");
    long[] sizes = new long[rank];
    Arrays.setAll(sizes, dimension -> Math.multiplyExact(counts[dimension], blocks[dimension]));
    return sizes;
  }

  @Override
  long offset(int dimension, long coordinate) {
    long block = selectionBlocks[dimension];
    long start = selectionOffsets[dimension] + coordinate / block * selectionStrides[dimension];
    return super.offset(dimension, start + coordinate % block);
  }
}
