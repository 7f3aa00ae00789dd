package org.infobind.internal;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Internal: one loaded glue library, and the generated classes that it serves. */
public final class Binding {
  /** Matches INFOBIND_INTERFACE_VERSION in infobind_table.h. */
  private static final long INTERFACE_VERSION = 7;

  private static final Map<String, String> FILES = new ConcurrentHashMap<>();

  /** What is known of a generated class. A ClassValue lets its loader be collected. */
  private static final class Linked {
    volatile String file;
    volatile Layout layout;
  }

  private static final ClassValue<Linked> LINKED = new ClassValue<>() {
    @Override
    protected Linked computeValue(Class<?> type) {
      return new Linked();
    }
  };

  private final long library;
  private final String file;
  private final Class<?> anchor;

  private Binding(long library, String file, Class<?> anchor) {
    this.library = library;
    this.file = file;
    this.anchor = anchor;
  }

  /**
   * Loads {@code preloads}, the libraries bundled for {@code name}, and the glue. Glue that is not
   * in a jar is looked for on {@code java.library.path}.
   */
  public static Binding load(
      Class<?> anchor, String name, String glue, long checksum, String... preloads) {
    Bundle bundle = Bundle.find(anchor, name);
    String glueFile = System.mapLibraryName(glue);
    String file = bundle == null ? Libraries.search(glueFile) : null;
    if (glueFile.equals(file)) Bundle.refuseOtherPlatforms(anchor, name);
    for (String preload : preloads) {
      if (bundle == null || !bundle.files().contains(preload))
        Libraries.openGlobally(Libraries.search(preload), name);
    }
    if (bundle != null) file = Libraries.prepare(bundle, glueFile, List.of(preloads), name);
    long library = Libraries.open(file, Native.LOCAL, name);
    verify(Native.identify(library), checksum, name, file);
    FILES.put(glue, file);
    return new Binding(library, file, anchor);
  }

  private static void verify(long[] identity, long checksum, String name, String file) {
    if (identity != null && identity[0] != INTERFACE_VERSION) {
      throw new UnsatisfiedLinkError(file + " needs a different version of the Infobind runtime");
    }
    if (identity == null || identity[1] != checksum) {
      throw new UnsatisfiedLinkError(
          file + " was not generated together with " + name + "; build both again");
    }
  }

  /** Returns the object through which to call the native methods of a group. */
  @SuppressWarnings("unchecked")
  public <T> T linkGroup(int number, T natives, MethodHandles.Lookup access) {
    return (T) Backend.link(new Group(library, number, natives, access, anchor));
  }

  /** Ties a generated class to this library, and returns its layout. */
  public Layout link(Class<?> type, String key) {
    Layout layout = new Layout(key, Native.layout(library, Native.terminated(key)));
    Linked linked = LINKED.get(type);
    linked.file = file;
    linked.layout = layout;
    return layout;
  }

  public CallbackType linkCallback(Class<?> type, String key) {
    link(type, key);
    return new CallbackType(library, key);
  }

  /** The glue library of a generated class or a subclass of one, or null. */
  public static String fileOf(Class<?> type) {
    return linked(type).file;
  }

  public static Layout layoutOf(Class<?> type) {
    return linked(type).layout;
  }

  private static Linked linked(Class<?> type) {
    try {
      Class.forName(type.getName(), true, type.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException(type + " cannot be initialised", e);
    }
    Class<?> current = type;
    while (LINKED.get(current).file == null && current.getSuperclass() != null) {
      current = current.getSuperclass();
    }
    return LINKED.get(current);
  }

  public static Map<String, String> files() {
    return Map.copyOf(FILES);
  }
}
