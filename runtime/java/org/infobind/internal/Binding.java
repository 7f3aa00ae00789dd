package org.infobind.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.infobind.Pointer;

/** Internal: one loaded glue library, and the generated classes that it serves. */
public final class Binding {
  /** Matches INFOBIND_INTERFACE_VERSION in infobind_table.h. */
  private static final long INTERFACE_VERSION = 5;

  private static final List<Long> LIBRARIES = new CopyOnWriteArrayList<>();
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

  private Binding(long library, String file) {
    this.library = library;
    this.file = file;
  }

  /**
   * Loads {@code preloads}, the libraries bundled for {@code name}, and the glue. Glue that is not
   * in a jar is looked for on {@code java.library.path}.
   */
  public static Binding load(
      Class<?> anchor, String name, String glue, long checksum, String... preloads) {
    Bundle bundle = Bundle.find(anchor, name);
    List<String> preloaded = List.of(preloads);
    String glueFile = System.mapLibraryName(glue);
    for (String preload : preloads) {
      if (bundle == null || !bundle.files().contains(preload)) open(search(preload), true, name);
    }
    if (bundle != null) {
      for (String member : bundle.files()) {
        if (member.equals(glueFile)) continue;
        // A second copy of a library that another binding loaded would have state of its own.
        String source = Native.isOpen(Copies.terminated(member)) ? member : bundle.extract(member);
        if (preloaded.contains(member)) {
          open(source, true, name);
        } else {
          // This spares its users a search of their own run paths. If it fails, opening the glue
          // either finds the library beside it or names what is missing.
          Native.open(Copies.terminated(source), false, new byte[1][]);
        }
      }
    }
    String file = bundle != null ? bundle.extract(glueFile) : search(glueFile);
    long library = open(file, false, name);
    verify(Native.identify(library), checksum, name, file);
    FILES.put(glue, file);
    return new Binding(library, file);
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

  /** The file on {@code java.library.path}, or else the bare name, for the system to find. */
  private static String search(String file) {
    for (String folder : System.getProperty("java.library.path", "").split(":")) {
      Path candidate = Path.of(folder).resolve(file).toAbsolutePath();
      if (!folder.isEmpty() && Files.isRegularFile(candidate)) return candidate.toString();
    }
    return file;
  }

  /** Opens "z" as libz.so, and "z@.1" as libz.so.1 or else that. Returns the file that opened. */
  public static String openByName(String nameAndVersion) {
    String[] parts = nameAndVersion.split("@", 2);
    String plain = System.mapLibraryName(parts[0]);
    String file = search(parts.length == 1 ? plain : plain + parts[1]);
    try {
      open(file, false, nameAndVersion);
      return file;
    } catch (UnsatisfiedLinkError versioned) {
      if (parts.length == 1) throw versioned;
      try {
        return openByName(parts[0]);
      } catch (UnsatisfiedLinkError unversioned) {
        versioned.addSuppressed(unversioned);
        throw versioned;
      }
    }
  }

  public static long open(String file, boolean global, String user) {
    byte[][] error = new byte[1][];
    long library = Native.open(Copies.terminated(file), global, error);
    if (library == 0) {
      throw new UnsatisfiedLinkError(
          "cannot load " + user + ": " + new String(error[0], StandardCharsets.UTF_8));
    }
    LIBRARIES.add(library);
    return library;
  }

  /** Registers the natives of a generated class, and returns its layout. */
  public Layout link(Class<?> type, String key) {
    byte[] keyBytes = Copies.terminated(key);
    Native.registerNatives(library, type, keyBytes);
    Layout layout = new Layout(key, Native.layout(library, keyBytes));
    Linked linked = LINKED.get(type);
    linked.file = file;
    linked.layout = layout;
    return layout;
  }

  public <F extends Pointer> CallbackType<F> linkCallback(Class<F> type, String key) {
    link(type, key);
    return new CallbackType<>(library, type, key);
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

  /** Looks for a symbol in every library loaded so far, then in the process. Returns 0 if none. */
  public static long symbol(String name) {
    byte[] bytes = Copies.terminated(name);
    for (long library : LIBRARIES) {
      long address = Native.symbol(library, bytes);
      if (address != 0) return address;
    }
    return Native.symbol(0, bytes);
  }

  public static Map<String, String> files() {
    return Map.copyOf(FILES);
  }
}
