package org.infobind.opencv;

import static org.infobind.opencv.Cv.*;

import org.infobind.*;
import org.infobind.indexer.*;

/** Gives a {@link Mat} an indexer of its elements. */
public abstract class AbstractMat extends Pointer implements Indexable {
  /** Shares a matrix's memory, so that it lasts even if the matrix is closed or made anew. */
  private static final class Elements extends BytePointer {
    @SuppressWarnings("this-escape")
    Elements(Mat share, long bytes) {
      address = share.data().address();
      capacity(bytes);
      share.retainReference();
      deallocator(share::close);
    }
  }

  protected AbstractMat(Pointer p) {
    super(p);
  }

  /** As {@code createIndexer(true)}. */
  public <I extends Indexer> I createIndexer() {
    return createIndexer(true);
  }

  /**
   * Returns an indexer of the matrix's own element type. Its coordinates are those of the matrix
   * and then the channel, and each is checked against its size.
   */
  @Override
  @SuppressWarnings("unchecked")
  public <I extends Indexer> I createIndexer(boolean direct) {
    Mat mat = (Mat) this;
    if (mat.empty()) throw new IllegalStateException("the matrix is empty");
    long[] sizes = new long[mat.dims() + 1];
    long[] strides = new long[sizes.length];
    long elements = mat.channels();
    for (int i = 0; i < mat.dims(); i++) {
      sizes[i] = mat.size().get(i).get();
      strides[i] = mat.step1(i);
      elements += (sizes[i] - 1) * strides[i];
    }
    sizes[mat.dims()] = mat.channels();
    strides[mat.dims()] = 1;

    BytePointer data = new Elements(new Mat(mat), elements * mat.elemSize1());
    Index index = new CheckedIndex(sizes, strides);
    Indexer indexer = switch (mat.depth()) {
      case CV_8U -> UByteIndexer.create(data, index, direct);
      case CV_8S -> ByteIndexer.create(data, index, direct);
      case CV_16U -> UShortIndexer.create(new ShortPointer(data), index, direct);
      case CV_16S -> ShortIndexer.create(new ShortPointer(data), index, direct);
      case CV_16F -> HalfIndexer.create(new ShortPointer(data), index, direct);
      case CV_32S -> IntIndexer.create(new IntPointer(data), index, direct);
      case CV_32F -> FloatIndexer.create(new FloatPointer(data), index, direct);
      case CV_64F -> DoubleIndexer.create(new DoublePointer(data), index, direct);
      default -> throw new IllegalStateException("no indexer has the depth " + mat.depth());
    };
    return (I) indexer.indexable(this);
  }
}
