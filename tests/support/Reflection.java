import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Asks what a generated class declares. */
final class Reflection {
  private Reflection() {}

  /** The parameter lists of the public methods with this name, such as "(int, String)". */
  static Set<String> overloads(Class<?> type, String name) {
    Set<String> lists = new TreeSet<>();
    for (Method method : type.getMethods()) {
      if (!method.getName().equals(name)) continue;
      lists.add(Arrays.stream(method.getParameterTypes())
              .map(Class::getSimpleName)
              .collect(Collectors.joining(", ", "(", ")")));
    }
    return lists;
  }

  static boolean hasField(Class<?> type, String name) {
    return Arrays.stream(type.getFields()).anyMatch(field -> field.getName().equals(name));
  }

  static Set<String> set(String... items) {
    return Set.of(items);
  }
}
