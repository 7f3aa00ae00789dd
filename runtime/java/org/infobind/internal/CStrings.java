package org.infobind.internal;

import java.lang.ref.Reference;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Internal: the string.h functions, with the bounds checks that C lacks. */
public final class CStrings {
  private CStrings() {}

  /** The length of a C string, looking at no more than {@code most} bytes. */
  public static long length(Handle text, long most) {
    long start = Bounds.range(text, 0, 0);
    long room = Bounds.room(text);
    long length = Native.strnlen(start, Math.min(most, room));
    Reference.reachabilityFence(text);
    if (length == room && room < most) {
      throw new IndexOutOfBoundsException("no NUL ends the string within its " + room + " bytes");
    }
    return length;
  }

  /** The address of a string that is known to end. */
  public static long terminated(Handle text) {
    return Bounds.range(text, 0, length(text, Long.MAX_VALUE));
  }

  /**
   * Writes {@code length} bytes of {@code from} at {@code offset}, and zeros up to {@code bytes}.
   */
  public static void copy(Handle to, long offset, Handle from, long length, long bytes) {
    long target = Bounds.range(to, offset, bytes);
    Native.memmove(target, Bounds.address(from), length);
    Native.memset(target + length, 0, bytes - length);
    Reference.reachabilityFence(from);
    Reference.reachabilityFence(to);
  }

  public static int compare(Handle first, Handle second, long most) {
    return Arrays.compareUnsigned(bytes(first, most), bytes(second, most));
  }

  /** The number of leading bytes that are in {@code set}, or that are not. */
  public static long span(Handle text, Handle set, boolean inSet) {
    boolean[] members = new boolean[256];
    for (byte member : bytes(set, Long.MAX_VALUE)) members[member & 0xff] = true;
    byte[] bytes = bytes(text, Long.MAX_VALUE);
    int length = 0;
    while (length < bytes.length && members[bytes[length] & 0xff] == inSet) length++;
    return length;
  }

  /** The string with one char for each byte, for String's searches. */
  public static String searchable(Handle text) {
    return new String(bytes(text, Long.MAX_VALUE), StandardCharsets.ISO_8859_1);
  }

  private static byte[] bytes(Handle text, long most) {
    byte[] bytes = new byte[Math.toIntExact(length(text, most))];
    Copies.read(text, bytes, 0, bytes.length);
    return bytes;
  }
}
