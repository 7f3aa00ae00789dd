package org.infobind.internal;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;

/**
 * Internal: native libraries inside a jar. Their {@code index} file has a hash of their contents on
 * its first line, then "SIZE NAME" for each in load order.
 */
public final class Bundle {
  private static final String RUNTIME_FILE = "libinfobind.so";
  private static final int MOST_CLASS_LOADERS = 1000;

  private final Class<?> anchor;
  private final String resources;
  private final String hash;
  private final Map<String, Long> sizes = new LinkedHashMap<>();

  private Bundle(Class<?> anchor, String resources, String index) {
    this.anchor = anchor;
    this.resources = resources;
    String[] lines = index.split("\n");
    hash = lines[0];
    for (int i = 1; i < lines.length; i++) {
      int space = lines[i].indexOf(' ');
      sizes.put(lines[i].substring(space + 1), Long.parseLong(lines[i].substring(0, space)));
    }
  }

  /** The name of this platform, such as "linux-x86_64". */
  public static String platform() {
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT).replace(" ", "");
    String machine = System.getProperty("os.arch");
    if (machine.equals("amd64")) machine = "x86_64";
    if (machine.equals("aarch64")) machine = "arm64";
    return (system.startsWith("windows") ? "windows" : system) + "-" + machine;
  }

  /** Returns null if the jar has no libraries of that name for this platform. */
  static Bundle find(Class<?> anchor, String name) {
    String resources = "/META-INF/infobind/" + platform() + "/" + name + "/";
    try {
      byte[] index = read(anchor, resources + "index");
      if (index == null) return null;
      return new Bundle(anchor, resources, new String(index, StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw failure("cannot read the native libraries of " + name, e);
    }
  }

  /** A class loader searches the JDK's own modules first, which would double the time to load. */
  private static byte[] read(Class<?> anchor, String resource) throws IOException {
    File ownJar = jarOf(anchor);
    if (ownJar != null) {
      try (JarFile jar = new JarFile(ownJar, false)) {
        ZipEntry entry = jar.getEntry(resource.substring(1));
        if (entry != null) return jar.getInputStream(entry).readAllBytes();
      }
    }
    try (InputStream contents = anchor.getResourceAsStream(resource)) {
      return contents == null ? null : contents.readAllBytes();
    }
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
    return sizes.keySet();
  }

  String extract(String file) {
    return extract(file, file);
  }

  private String extract(String file, String cachedName) {
    try {
      Path cached = Cache.lookUp(hash, cachedName, sizes.get(file));
      if (cached != null) return cached.toString();
      try (InputStream contents = anchor.getResourceAsStream(resources + file)) {
        if (contents == null) throw new IOException("the jar lacks it");
        return Cache.store(hash, cachedName, contents).toString();
      }
    } catch (IOException e) {
      throw failure("cannot extract " + file, e);
    }
  }

  /** The JVM ties a library file to one class loader, so each further loader gets a copy. */
  @SuppressWarnings("restricted")
  static void loadRuntime() {
    Bundle bundle = find(Bundle.class, "org.infobind");
    if (bundle == null) {
      throw new UnsatisfiedLinkError("this Infobind runtime was not built for " + platform());
    }
    for (int copy = 0;; copy++) {
      try {
        System.load(bundle.extract(RUNTIME_FILE, copy == 0 ? RUNTIME_FILE : copy + RUNTIME_FILE));
        return;
      } catch (UnsatisfiedLinkError e) {
        boolean taken = String.valueOf(e.getMessage()).contains("another classloader");
        if (!taken || copy == MOST_CLASS_LOADERS) throw e;
      }
    }
  }

  private static UnsatisfiedLinkError failure(String message, IOException cause) {
    UnsatisfiedLinkError error = new UnsatisfiedLinkError(message + ": " + cause);
    error.initCause(cause);
    return error;
  }
}
