package org.infobind.internal;

/** Internal: strings that cross as 16-bit units. Null stays null. */
public final class Utf16 {
  private Utf16() {}

  public static char[] units(String text) {
    return text == null ? null : text.toCharArray();
  }

  public static char[] terminated(String text) {
    return text == null ? null : (text + '\0').toCharArray();
  }

  public static String inBox(long box) {
    return box == 0 ? null : new String(Boxes.array(char[].class, box));
  }

  /** The units up to a zero. */
  public static String at(long address) {
    if (address == 0) return null;
    StringBuilder text = new StringBuilder();
    for (long at = address; Memory.get(at, Character.BYTES) != 0; at += Character.BYTES)
      text.append((char) Memory.get(at, Character.BYTES));
    return text.toString();
  }
}
