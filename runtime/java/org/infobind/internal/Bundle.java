package org.infobind.internal;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;

/**
 * Internal: native libraries inside a jar. Their {@code index} file has a hash of their contents on
 * its first line, then "SIZE HASH NAME" for each, after those that it needs.
 */
final class Bundle {
  private static final int MOST_CLASS_LOADERS = 1000;

  private final Class<?> anchor;
  private final String resources;
  private final Map<String, String[]> rows = new LinkedHashMap<>();
  final String hash;
  /** They define functions that a JVM has already. */
  final boolean isShadowed;

  private Bundle(Class<?> anchor, String resources, String index) {
    this.anchor = anchor;
    this.resources = resources;
    String[] lines = index.split("\n");
    hash = lines[0].split(" ")[0];
    isShadowed = lines[0].endsWith(" shadowed");
    for (int i = 1; i < lines.length; i++) {
      String[] row = lines[i].split(" ", 3);
      if (row.length < 3) {
        throw new UnsatisfiedLinkError(
            resources + " needs a different version of the Infobind runtime");
      }
      rows.put(row[2], row);
    }
  }

  private static String resourcesOf(String platform, String name) {
    return "META-INF/infobind/" + platform + "/" + name + "/";
  }

  /** Returns null if the jar has no libraries of that name for this platform. */
  static Bundle find(Class<?> anchor, String name) {
    String resources = resourcesOf(Platforms.CURRENT, name);
    try {
      byte[] index = read(anchor, resources + "index");
      if (index == null) return null;
      return new Bundle(anchor, resources, new String(index, StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw failure("cannot read the native libraries of " + name, e);
    }
  }

  /** Throws if the jar has those libraries, but only for other platforms. */
  static void refuseOtherPlatforms(Class<?> anchor, String name) {
    List<String> others = new ArrayList<>();
    for (String platform : Platforms.all()) {
      if (locate(anchor, resourcesOf(platform, name) + "index") != null) others.add(platform);
    }
    if (others.isEmpty()) return;
    throw new UnsatisfiedLinkError(name + " was not built for " + Platforms.CURRENT
        + "; its jar has the native code for " + String.join(", ", others));
  }

  /** A class loader searches the JDK's own modules first, which would double the time to load. */
  private static byte[] read(Class<?> anchor, String resource) throws IOException {
    File ownJar = jarOf(anchor);
    if (ownJar != null) {
      try (JarFile jar = new JarFile(ownJar, false)) {
        ZipEntry entry = jar.getEntry(resource);
        if (entry != null) return jar.getInputStream(entry).readAllBytes();
      }
    }
    try (InputStream contents = open(anchor, resource)) {
      return contents == null ? null : contents.readAllBytes();
    }
  }

  /** A jar of natives is another module than its classes. */
  private static URL locate(Class<?> anchor, String resource) {
    URL own = anchor.getResource("/" + resource);
    ClassLoader loader = anchor.getClassLoader();
    return own != null || loader == null ? own : loader.getResource(resource);
  }

  private static InputStream open(Class<?> anchor, String resource) {
    InputStream own = anchor.getResourceAsStream("/" + resource);
    ClassLoader loader = anchor.getClassLoader();
    return own != null || loader == null ? own : loader.getResourceAsStream(resource);
  }

  /** Null unless the class came from a plain jar file. */
  private static File jarOf(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    URL location = source == null ? null : source.getLocation();
    if (location == null || !location.getProtocol().equals("file")) return null;
    File file = new File(location.getPath());
    return file.getName().endsWith(".jar") && file.isFile() ? file : null;
  }

  Set<String> files() {
    return rows.keySet();
  }

  /** It differs if the library does, or one that it needs. */
  String hashOf(String file) {
    return rows.get(file)[1];
  }

  /** Returns the folder that then has all the files, each after {@code prefix}. */
  Path extract(String prefix) {
    while (true) {
      Path root = Cache.root();
      try {
        for (String file : rows.keySet()) extract(file, prefix + file);
        if (Cache.root() == root) return root.resolve(hash);
      } catch (IOException e) {
        if (Cache.root() == root) throw failure("cannot extract " + resources, e);
      }
    }
  }

  private void extract(String file, String cachedName) throws IOException {
    if (Cache.lookUp(hash, cachedName, Long.parseLong(rows.get(file)[0])) != null) return;
    try (InputStream contents = open(anchor, resources + file)) {
      if (contents == null) throw new IOException("the jar lacks " + file);
      Cache.store(hash, cachedName, contents);
    }
  }

  /** The JVM ties a library file to one class loader, so each further loader gets a copy. */
  @SuppressWarnings("restricted")
  static void loadRuntime() {
    Bundle bundle = find(Bundle.class, "org.infobind");
    if (bundle == null) {
      refuseOtherPlatforms(Bundle.class, "org.infobind");
      throw new UnsatisfiedLinkError("the Infobind runtime's jar has lost its native code");
    }
    for (int copy = 0;; copy++) {
      String prefix = copy == 0 ? "" : Integer.toString(copy);
      Path folder = bundle.extract(prefix);
      try {
        System.load(folder.resolve(prefix + System.mapLibraryName("infobind")).toString());
        return;
      } catch (UnsatisfiedLinkError e) {
        boolean taken = String.valueOf(e.getMessage()).contains("another classloader");
        // On Windows, the JVM cannot load from a path that the system's code page cannot spell.
        if (copy == MOST_CLASS_LOADERS || !taken && !(Platforms.WINDOWS_X86_64 && Cache.fallBack()))
          throw e;
      }
    }
  }

  static UnsatisfiedLinkError failure(String message, IOException cause) {
    UnsatisfiedLinkError error = new UnsatisfiedLinkError(message + ": " + cause);
    error.initCause(cause);
    return error;
  }
}
