package org.infobind.indexer;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.infobind.Pointer;

/** What the indexers of every element type share. */
final class Storage {
  static final VarHandle SHORTS = view(short[].class);
  static final VarHandle CHARS = view(char[].class);
  static final VarHandle INTS = view(int[].class);
  static final VarHandle LONGS = view(long[].class);
  static final VarHandle FLOATS = view(float[].class);
  static final VarHandle DOUBLES = view(double[].class);

  private Storage() {}

  private static VarHandle view(Class<?> arrayType) {
    return MethodHandles.byteArrayViewVarHandle(arrayType, ByteOrder.nativeOrder());
  }

  /** Narrows a place, so that one past 2^31 cannot wrap round to a valid one. */
  static int narrow(long place) {
    if ((int) place == place) return (int) place;
    throw new IndexOutOfBoundsException("Index " + place + " is outside any array or buffer");
  }

  static <T> T unreleased(T data) {
    if (data == null) throw new IllegalStateException("this indexer was released");
    return data;
  }

  static long remaining(Pointer pointer) {
    return Math.max(pointer.limit() - pointer.position(), 0);
  }

  /** The elements that an indexer may reach: up to the limit, or else as far as the index goes. */
  static long reach(Pointer pointer, Index index) {
    if (pointer.limit() > 0) return remaining(pointer);
    long[] last = index.sizes().clone();
    for (int dimension = 0; dimension < last.length; dimension++) {
      if (last[dimension]-- == 0) return 0;
    }
    return index.index(last) + 1;
  }
}
