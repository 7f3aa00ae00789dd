package org.infobind.indexer;

import java.nio.Buffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.LongFunction;
import org.infobind.Pointer;

/**
 * Reads and writes an array, a buffer or a pointer by coordinates. The place that they map to is
 * checked against the data; single coordinates are not checked against their sizes.
 */
public abstract class Indexer implements AutoCloseable {
  protected final Index index;
  protected long[] sizes;
  /** Null unless the index is a {@link StrideIndex}. */
  protected long[] strides;

  protected Indexable indexable;

  protected Indexer(Index index) {
    this.index = index;
    sizes = index.sizes();
    strides = index instanceof StrideIndex strided ? strided.strides() : null;
  }

  protected Indexer(long[] sizes, long[] strides) {
    this(Index.create(sizes, strides));
  }

  /** Returns the strides of row-major order. */
  public static long[] strides(long... sizes) {
    return StrideIndex.defaultStrides(sizes);
  }

  protected static final long checkIndex(long i, long size) {
    return Objects.checkIndex(i, size);
  }

  public int rank() {
    return index.rank();
  }

  public long[] sizes() {
    return sizes;
  }

  public long[] strides() {
    return strides;
  }

  public long size(int dimension) {
    return sizes[dimension];
  }

  public long stride(int dimension) {
    return strides == null ? index.index(unit(dimension)) : strides[dimension];
  }

  private long[] unit(int dimension) {
    long[] coordinates = new long[rank()];
    coordinates[dimension] = 1;
    return coordinates;
  }

  /** This and the next four read the data as an image, and return -1 where it is none. */
  public long rows() {
    return imageSize(0);
  }

  public long cols() {
    return imageSize(1);
  }

  public long height() {
    return rows();
  }

  public long width() {
    return cols();
  }

  public long channels() {
    return imageSize(2);
  }

  private long imageSize(int dimension) {
    return dimension < rank() && rank() <= 3 ? sizes[dimension] : -1;
  }

  public long index(long i) {
    return index.index(i);
  }

  public long index(long i, long j) {
    return index.index(i, j);
  }

  public long index(long i, long j, long k) {
    return index.index(i, j, k);
  }

  public long index(long... indices) {
    return index.index(indices);
  }

  public Indexable indexable() {
    return indexable;
  }

  /** Keeps the source of the data reachable for as long as this indexer is. */
  public Indexer indexable(Indexable source) {
    indexable = source;
    return this;
  }

  /** Returns the array behind this indexer, or null. */
  public Object array() {
    return null;
  }

  /** Returns the buffer behind this indexer, or null. */
  public Buffer buffer() {
    return null;
  }

  /** Returns the pointer behind this indexer, or null. */
  public Pointer pointer() {
    return null;
  }

  /** Lets go of the data, without freeing it. An indexer that works on a copy writes it back. */
  public abstract void release();

  @Override
  public void close() {
    release();
  }

  public abstract double getDouble(long... indices);

  public abstract Indexer putDouble(long[] indices, double value);

  /** Returns another view of the same data. */
  public abstract <I extends Indexer> I reindex(Index other);

  /** Prints the first three dimensions, a row on each line. */
  @Override
  public String toString() {
    if (rank() == 0) return "[ " + (float) getDouble() + " ]";
    return (sizes[0] > 1 ? "\n[ " : "[ ") + joined(0, "\n  ", this::rowText) + " ]";
  }

  private String rowText(long i) {
    return joined(1, ", ", j -> {
      String cell = joined(2, ", ", k -> "" + (float) getDouble(leading(i, j, k)));
      return rank() > 2 && sizes[2] > 1 ? "(" + cell + ")" : cell;
    });
  }

  private long[] leading(long... coordinates) {
    return Arrays.copyOf(coordinates, rank());
  }

  private String joined(int dimension, String separator, LongFunction<String> part) {
    StringJoiner text = new StringJoiner(separator);
    for (long i = 0; i < (dimension < rank() ? sizes[dimension] : 1); i++) text.add(part.apply(i));
    return text.toString();
  }
}
