package org.infobind.internal;

import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.StringJoiner;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.infobind.BytePointer;

/** Internal: what makes a container Iterable. */
public final class Elements {
  private Elements() {}

  /** Reads the size at each step, so a container that shrinks ends early and is never overrun. */
  public static <E> Iterator<E> indexed(LongSupplier size, LongFunction<E> element) {
    long[] index = {0};
    return walked(() -> index[0] < size.getAsLong(), () -> element.apply(index[0]++));
  }

  /** Goes through what has no index. Adding or erasing may end a C++ iterator, so it throws. */
  public static <E> Iterator<E> counted(LongSupplier size, Supplier<E> next) {
    long count = size.getAsLong();
    long[] done = {0};
    return walked(() -> done[0] < count, () -> {
      if (size.getAsLong() != count) throw new ConcurrentModificationException();
      done[0]++;
      return next.get();
    });
  }

  private static <E> Iterator<E> walked(BooleanSupplier hasNext, Supplier<E> next) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return hasNext.getAsBoolean();
      }

      @Override
      public E next() {
        if (!hasNext()) throw new NoSuchElementException();
        return next.get();
      }
    };
  }

  public static int arrayLength(long size) {
    return Copies.arrayLength(size);
  }

  /** Such as "[1, 2]"; {@code hasText} if its byte pointers are strings. */
  public static String describe(Iterable<?> elements, boolean hasText) {
    StringJoiner text = new StringJoiner(", ", "[", "]");
    for (Object element : elements) text.add(textOf(element, hasText));
    return text.toString();
  }

  private static String textOf(Object element, boolean hasText) {
    if (element instanceof Map.Entry<?, ?> entry) {
      return textOf(entry.getKey(), hasText) + "=" + textOf(entry.getValue(), hasText);
    }
    return hasText && element instanceof BytePointer bytes ? bytes.getString()
                                                           : String.valueOf(element);
  }
}
