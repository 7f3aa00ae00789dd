package org.infobind.unifier;

import java.util.List;

/** Which Java types can stand for each other. */
final class Types {
  private static final List<String> INTEGERS = List.of("byte", "short", "char", "int", "long");
  private static final List<String> NUMBERS =
      List.of("byte", "short", "char", "int", "long", "float", "double");

  private Types() {}

  static boolean isWideText(String type) {
    return type.equals("WCharPointer") || type.equals("org.infobind.WCharPointer");
  }

  /** Equal for the types of parameters that one method can take for all platforms. */
  static String kindOf(String type) {
    if (NUMBERS.contains(type)) return INTEGERS.contains(type) ? "long" : "double";
    return isWideText(type) ? "IntPointer" : type.replace("org.infobind.IntPointer", "IntPointer");
  }

  /** One that can hold a value of each, or null. */
  static String widest(List<String> types) {
    List<String> distinct = types.stream().distinct().toList();
    if (distinct.size() == 1) return distinct.get(0);
    if (NUMBERS.containsAll(distinct)) {
      int rank = distinct.stream().mapToInt(NUMBERS::indexOf).max().orElseThrow();
      return NUMBERS.get(rank).equals("char") ? "int" : NUMBERS.get(rank);
    }
    if (distinct.stream().allMatch(type -> kindOf(type).equals("IntPointer")))
      return "org.infobind.IntPointer";
    return distinct.stream().allMatch(Types::isPointer) ? "org.infobind.Pointer" : null;
  }

  private static boolean isPointer(String type) {
    return !NUMBERS.contains(type)
        && !type.matches("boolean|void|(java.lang.)?String|.*(]|Buffer)");
  }

  static String zeroOf(String type) {
    if (NUMBERS.contains(type)) return "0";
    return type.equals("boolean") ? "false" : "null";
  }
}
