package org.nd4j.array;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.infobind.BytePointer;
import org.nd4j.nativeblas.InternalArrayCalls;
import org.nd4j.nativeblas.InternalGraphCalls;

/** Carries names, and arrays that have them, between Java and C++. */
final class Names {
  private Names() {}

  static String checked(String name) {
    if (name.indexOf('\n') >= 0 || name.indexOf('\0') >= 0)
      throw new IllegalArgumentException("the name '" + name + "' has a line break or a NUL");
    return name;
  }

  static String asLines(Collection<String> names) {
    StringBuilder lines = new StringBuilder();
    for (String name : names) lines.append(checked(name)).append('\n');
    return lines.toString();
  }

  static String take(BytePointer text) {
    try (text) {
      return text.getString();
    }
  }

  /** In the set's order. An array whose name is empty or taken gets "#" and its position. */
  static Map<String, NDArray> arraysOf(
      InternalArrayCalls arrays, InternalGraphCalls graphs, Supplier<Long> newSet) {
    long set = OutOfMemory.retrying(newSet);
    Map<String, NDArray> named = new LinkedHashMap<>();
    try {
      for (int i = 0; i < graphs.count(set); i++) {
        String name = take(graphs.nameAt(set, i));
        named.put(name.isEmpty() || named.containsKey(name) ? "#" + i : name,
            new NDArray(arrays, graphs.arrayAt(set, i), null));
      }
    } finally {
      graphs.releaseSet(set);
    }
    return Collections.unmodifiableMap(named);
  }
}
