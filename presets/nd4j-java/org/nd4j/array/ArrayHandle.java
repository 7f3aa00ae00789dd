package org.nd4j.array;

import org.infobind.Pointer;
import org.infobind.PointerScope;
import org.nd4j.nativeblas.InternalArrayCalls;

/** Owns one C++ array. This is what scopes and the garbage collector see of an NDArray. */
final class ArrayHandle extends Pointer {
  /**
   * Counts a block's bytes in {@link Pointer#totalBytes} for as long as any view of it lives, so
   * that memory on a device also brings on a collection. Each view holds a reference.
   */
  private static final class Tally extends Pointer {
    @SuppressWarnings("try")
    Tally(long address, long bytes) {
      this.address = address;
      capacity = bytes;
      // The caller's scope would keep counting an array that is closed early.
      try (PointerScope own = new PointerScope()) {
        deallocator(() -> {});
        retainReference();
      }
    }
  }

  private record Release(InternalArrayCalls calls, long array, Tally tally) implements Deallocator {
    @Override
    public void deallocate() {
      calls.release(array);
      tally.releaseReference();
    }
  }

  private final Tally tally;

  /** Takes over a new array, which may be a view of {@code source} if that is not null. */
  ArrayHandle(InternalArrayCalls calls, long array, ArrayHandle source) {
    address = array;
    try {
      tally = source != null && calls.sharesMemory(this, source)
          ? source.tally.retainReference()
          : new Tally(
                array, calls.lengthOf(this) * DataType.numbered(calls.dataType(this)).bytes());
    } catch (RuntimeException | Error overLimit) {
      calls.release(array);
      throw overLimit;
    }
    deallocator(new Release(calls, array, tally));
  }
}
