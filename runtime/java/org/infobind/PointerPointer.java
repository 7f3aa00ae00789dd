package org.infobind;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.infobind.internal.Bounds;
import org.infobind.internal.Copies;
import org.infobind.internal.Fields;
import org.infobind.internal.Ownership;

/**
 * An array of pointers. It keeps what is stored in it reachable; strings and Java arrays are stored
 * as native copies.
 */
@SuppressWarnings({"unchecked", "this-escape"})
public class PointerPointer<P extends Pointer> extends Pointer {
  public PointerPointer() {}

  public PointerPointer(Pointer p) {
    super(p);
  }

  /** Allocates {@code size} NULL pointers. One more follows them, as {@code argv} needs. */
  public PointerPointer(long size) {
    if (size < 0) throw new IllegalArgumentException("negative size: " + size);
    Ownership.allocate(this, Math.max(size, size + 1), 0);
    Bounds.shrink(this, size);
  }

  @SafeVarargs
  @SuppressWarnings("varargs")
  public PointerPointer(P... pointers) {
    this(pointers.length);
    put(pointers);
  }

  public PointerPointer(String... strings) {
    this(strings, StandardCharsets.UTF_8);
  }

  public PointerPointer(String[] strings, String charsetName) throws UnsupportedEncodingException {
    this(strings, BytePointer.charset(charsetName));
  }

  public PointerPointer(String[] strings, Charset charset) {
    this(strings.length);
    putString(strings, charset);
  }

  public PointerPointer(byte[]... arrays) {
    this(arrays.length);
    put(arrays);
  }

  public PointerPointer(short[]... arrays) {
    this(arrays.length);
    put(arrays);
  }

  public PointerPointer(int[]... arrays) {
    this(arrays.length);
    put(arrays);
  }

  public PointerPointer(long[]... arrays) {
    this(arrays.length);
    put(arrays);
  }

  public PointerPointer(float[]... arrays) {
    this(arrays.length);
    put(arrays);
  }

  public PointerPointer(double[]... arrays) {
    this(arrays.length);
    put(arrays);
  }

  public PointerPointer(char[]... arrays) {
    this(arrays.length);
    put(arrays);
  }

  @Override
  public PointerPointer<P> position(long position) {
    return super.position(position);
  }

  @Override
  public PointerPointer<P> limit(long limit) {
    return super.limit(limit);
  }

  @Override
  public PointerPointer<P> capacity(long capacity) {
    return super.capacity(capacity);
  }

  @Override
  public int sizeof() {
    return Long.BYTES;
  }

  @Override
  public PointerPointer<P> getPointer(long index) {
    return new PointerPointer<P>((Pointer) this).offsetAddress(index);
  }

  public Pointer get() {
    return get(0);
  }

  /** Returns element {@code index}, or null if it is NULL. */
  public Pointer get(long index) {
    return Fields.load(this, cell(index), new Pointer());
  }

  public P get(Class<P> type) {
    return get(type, 0);
  }

  public P get(Class<P> type, long index) {
    return Fields.load(this, cell(index), cast(type, null));
  }

  public String getString(long index) {
    return getString(index, StandardCharsets.UTF_8);
  }

  public String getString(long index, String charsetName) throws UnsupportedEncodingException {
    return getString(index, BytePointer.charset(charsetName));
  }

  public String getString(long index, Charset charset) {
    BytePointer text = Fields.load(this, cell(index), new BytePointer());
    return text == null ? null : text.getString(charset);
  }

  /** Stores {@code p} itself as element 0. */
  @Override
  public PointerPointer<P> put(Pointer p) {
    return put(0, p);
  }

  public PointerPointer<P> put(long index, Pointer p) {
    Fields.store(this, cell(index), p);
    return this;
  }

  public PointerPointer<P> put(P... pointers) {
    for (int i = 0; i < pointers.length; i++) put(i, pointers[i]);
    return this;
  }

  public PointerPointer<P> putString(String... strings) {
    return putString(strings, StandardCharsets.UTF_8);
  }

  public PointerPointer<P> putString(String[] strings, String charsetName)
      throws UnsupportedEncodingException {
    return putString(strings, BytePointer.charset(charsetName));
  }

  public PointerPointer<P> putString(String[] strings, Charset charset) {
    byte[][] encoded = new byte[strings.length][];
    for (int i = 0; i < strings.length; i++) {
      if (strings[i] != null) encoded[i] = strings[i].getBytes(charset);
    }
    return putCopies(encoded);
  }

  public PointerPointer<P> put(byte[]... arrays) {
    return putCopies(arrays);
  }

  public PointerPointer<P> put(short[]... arrays) {
    return putCopies(arrays);
  }

  public PointerPointer<P> put(int[]... arrays) {
    return putCopies(arrays);
  }

  public PointerPointer<P> put(long[]... arrays) {
    return putCopies(arrays);
  }

  public PointerPointer<P> put(float[]... arrays) {
    return putCopies(arrays);
  }

  public PointerPointer<P> put(double[]... arrays) {
    return putCopies(arrays);
  }

  public PointerPointer<P> put(char[]... arrays) {
    return putCopies(arrays);
  }

  private PointerPointer<P> putCopies(Object[] arrays) {
    for (int i = 0; i < arrays.length; i++) Fields.store(this, cell(i), Copies.copyOf(arrays[i]));
    return this;
  }

  private long cell(long index) {
    return Bounds.element(this, index, Long.BYTES);
  }
}
