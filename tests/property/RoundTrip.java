import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Objects;
import org.infobind.BytePointer;
import org.infobind.IntPointer;
import seeded.Library;

/** Runs the checks that random_headers.py writes. It finds members by their C++ names. */
public final class RoundTrip {
  private RoundTrip() {}

  public static void main(String[] arguments) throws Exception {
    // CHECKS
  }

  /** A name that Java reserves gains underscores, and loses its dollar signs. */
  private static String plain(String name) {
    return name.replace('$', '_').replaceAll("^_+|_+$", "");
  }

  private static Class<?> type(String name) {
    if (name == null) return Library.class;
    return Arrays.stream(Library.class.getClasses())
        .filter(type -> plain(type.getSimpleName()).equals(name))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no class " + name));
  }

  private static Object invoke(Class<?> type, Object receiver, String name, Object... arguments)
      throws Exception {
    Object[] given = Arrays.stream(arguments).map(Object::getClass).toArray();
    for (Method method : type.getDeclaredMethods()) {
      Class<?>[] taken =
          MethodType.methodType(void.class, method.getParameterTypes()).wrap().parameterArray();
      boolean fits = taken.length == given.length;
      for (int i = 0; fits && i < taken.length; i++) fits = taken[i].isInstance(arguments[i]);
      if (fits && Modifier.isPublic(method.getModifiers()) && !method.isBridge()
          && plain(method.getName()).equals(plain(name)) && !isPointers(method)) {
        return method.invoke(receiver, arguments);
      }
    }
    throw new AssertionError(type + " has no " + name + Arrays.toString(given));
  }

  /** Every class overrides these two, so a C++ method of that name has an underscore. */
  private static boolean isPointers(Method method) {
    return method.getDeclaringClass() != Library.class
        && method.getName().matches("position|getPointer");
  }

  private static Object call(String owner, String name, Object[] arguments) throws Exception {
    return invoke(type(owner), type(owner).getConstructor().newInstance(), name, arguments);
  }

  /** {@code path} leads from the object's class to the base that has the field. */
  private static void field(String name, Object value, String... path) throws Exception {
    Object object = type(path[0]).getConstructor().newInstance();
    for (int i = 1; i < path.length; i++) {
      Class<?> derived = type(path[i - 1]);
      Class<?> base = type(path[i]);
      if (derived.getSuperclass() == base) continue;
      String simple = base.getSimpleName();
      object = invoke(
          derived, object, "as" + simple.substring(0, 1).toUpperCase() + simple.substring(1));
    }
    String owner = path[path.length - 1];
    invoke(type(owner), object, name, value);
    same(value, invoke(type(owner), object, name));
    same(value, invoke(Library.class, null, "read_" + owner + "_" + name, object));
  }

  private static void same(Object expected, Object actual) throws Exception {
    if (actual instanceof BytePointer text) actual = text.getString();
    if (actual instanceof IntPointer numbers) {
      int[] array = new int[(int) numbers.size()];
      numbers.get(array);
      actual = array;
    } else if (actual instanceof Iterable<?>) {
      actual = actual.getClass().getMethod("get").invoke(actual);
    }
    if (!Objects.deepEquals(expected, actual)) {
      throw new AssertionError(Arrays.deepToString(new Object[] {expected, actual}));
    }
  }
}
