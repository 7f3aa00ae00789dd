package org.infobind;

import java.util.Objects;
import org.infobind.internal.Bounds;
import org.infobind.internal.Fields;
import org.infobind.internal.Outputs;
import org.infobind.internal.Platforms;

/**
 * A pointer to {@code wchar_t}, whose elements are code points on Linux and UTF-16 units on
 * Windows. There it must not be given to a function that takes an {@code int*}.
 */
@SuppressWarnings({"this-escape", "unchecked"})
public class WCharPointer extends IntPointer {
  private static final int WIDTH = Platforms.WINDOWS_X86_64 ? 2 : 4;

  /** Makes a NULL pointer. */
  public WCharPointer() {}

  /** Casts {@code p}; see {@link Pointer#Pointer(Pointer)}. */
  public WCharPointer(Pointer p) {
    super(p);
  }

  /** Allocates {@code size} zeroed elements. */
  public WCharPointer(long size) {
    super(size);
  }

  /** Allocates a copy of {@code text}, and a zero. */
  public WCharPointer(String text) {
    super(unitsOf(text).length + 1L);
    putString(text);
  }

  private static int[] unitsOf(String text) {
    return (WIDTH == 2 ? text.chars() : text.codePoints()).toArray();
  }

  @Override
  public int sizeof() {
    return WIDTH;
  }

  @Override
  public WCharPointer getPointer(long index) {
    return new WCharPointer(this).offsetAddress(index);
  }

  @Override
  public int get(long index) {
    int bits = (int) Fields.read(this, Bounds.element(this, index, WIDTH), WIDTH);
    return WIDTH == 2 ? (char) bits : bits;
  }

  @Override
  public WCharPointer put(long index, int value) {
    Outputs.makeRoom(this, index + 1);
    Fields.write(this, Bounds.element(this, index, WIDTH), WIDTH, value);
    return this;
  }

  @Override
  public WCharPointer get(int[] array, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, array.length);
    for (int i = length - 1; i >= 0; i--) array[offset + i] = get(i);
    return this;
  }

  @Override
  public WCharPointer put(int[] array, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, array.length);
    for (int i = length - 1; i >= 0; i--) put(i, array[offset + i]);
    return this;
  }

  @Override
  public WCharPointer putString(String text) {
    int[] units = unitsOf(text);
    put(units.length, 0).put(units, 0, units.length).limit(position + units.length);
    return this;
  }
}
