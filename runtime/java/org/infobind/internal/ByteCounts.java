package org.infobind.internal;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Internal: sizes written as "512M" or "25%". */
public final class ByteCounts {
  private static final String UNITS = "KMGT";

  private ByteCounts() {}

  static long property(String name) {
    String text = System.getProperty(name);
    if (text == null) return 0;
    try {
      return parse(text, Runtime.getRuntime().maxMemory());
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(name + ": " + e.getMessage(), e);
    }
  }

  public static long parse(String text, long whole) {
    Matcher parts =
        Pattern.compile("(\\d+) *(%|[KMGT]?B?)").matcher(text.strip().toUpperCase(Locale.ROOT));
    if (!parts.matches()) {
      throw new NumberFormatException("\"" + text + "\" is not a size such as 512M or 25%");
    }
    long count = Long.parseLong(parts.group(1));
    String unit = parts.group(2);
    if (unit.equals("%")) return (long) (whole * (count / 100.0));
    int shift = unit.isEmpty() ? 0 : 10 * (UNITS.indexOf(unit.charAt(0)) + 1);
    if (count > Long.MAX_VALUE >> shift) {
      throw new NumberFormatException("\"" + text + "\" is too large");
    }
    return count << shift;
  }

  /** Uses the largest unit that leaves at least three digits. */
  public static String format(long bytes) {
    int unit = 0;
    while (unit < UNITS.length() && bytes >> (10 * (unit + 1)) >= 100) unit++;
    return (bytes >> (10 * unit)) + (unit == 0 ? "" : UNITS.substring(unit - 1, unit));
  }
}
