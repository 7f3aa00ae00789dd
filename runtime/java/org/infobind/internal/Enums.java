package org.infobind.internal;

/** Internal: the values of hand-written enums. */
public final class Enums {
  private Enums() {}

  /**
   * Makes an object for a value that no constant has, as the flags of a C enum combine to. Its
   * ordinal is -1, so that a switch throws, and does not take it for a constant.
   */
  public static <E extends Enum<E>> E unlisted(Class<E> type, Object value) {
    try {
      long bits = value instanceof Boolean truth ? (truth ? 1 : 0)
          : value instanceof Character letter    ? letter
                                                 : ((Number) value).longValue();
      var field = type.getDeclaredField("value");
      char letter = field.getType().descriptorString().charAt(0);
      return type.cast(Native.newEnum(type, String.valueOf(value), field, letter, bits));
    } catch (NoSuchFieldException e) {
      throw new IllegalStateException(e);
    }
  }
}
