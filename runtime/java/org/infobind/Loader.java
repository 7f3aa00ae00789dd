package org.infobind;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import org.infobind.internal.Binding;
import org.infobind.internal.Bundle;
import org.infobind.internal.Cache;
import org.infobind.internal.Glue;
import org.infobind.internal.Layout;

/** Loads native code and answers questions about it. Generated classes load themselves. */
public class Loader {
  private Loader() {}

  /** Returns the name of this platform, such as "linux-x86_64". */
  public static String getPlatform() {
    return Bundle.platform();
  }

  /** Loads the binding of the calling class; see {@link #load(Class)}. */
  public static String load() {
    return load(callers().getCallerClass());
  }

  /**
   * Loads the native code of a generated class now, and returns the path of its glue library.
   * Returns null for a class that has none.
   */
  public static String load(Class<?> type) {
    return Binding.fileOf(type);
  }

  public static String[] load(Class<?>... types) {
    String[] files = new String[types.length];
    for (int i = 0; i < types.length; i++) files[i] = load(types[i]);
    return files;
  }

  /** Loads a library so that those loaded later can use its symbols. */
  public static void loadGlobal(String file) {
    Binding.open(file, true, file);
  }

  /** Returns the path of each loaded glue library, by its name. */
  public static Map<String, String> getLoadedLibraries() {
    return Binding.files();
  }

  /** Returns the address of a symbol in the loaded libraries, or null. */
  public static Pointer addressof(String symbol) {
    return Glue.wrap(new Pointer(), Binding.symbol(symbol));
  }

  /** Returns the size in bytes of one element of a pointer class; -1 for an opaque struct. */
  public static int sizeof(Class<? extends Pointer> type) {
    if (type == Pointer.class || FunctionPointer.class.isAssignableFrom(type)) return Long.BYTES;
    Layout layout = Binding.layoutOf(type);
    return layout != null ? layout.sizeof() : Pointer.cast(type, null).sizeof();
  }

  /** Returns the offset in bytes of a struct member, or -1 if there is none of that name. */
  public static int offsetof(Class<? extends Pointer> type, String member) {
    Layout layout = Binding.layoutOf(type);
    return layout == null ? -1 : layout.offsetof(member);
  }

  public static int totalProcessors() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** Returns the folder that native code is extracted to; {@code org.infobind.cachedir} sets it. */
  public static File getCacheDir() throws IOException {
    return Cache.root().toFile();
  }

  public static File cacheResource(String name) throws IOException {
    return cacheResource(callers().getCallerClass(), name);
  }

  /** Copies a resource file to the cache and returns the copy, or null if there is none. */
  public static File cacheResource(Class<?> type, String name) throws IOException {
    URL resource = type.getResource(name);
    return resource == null ? null : cacheResource(resource);
  }

  public static File cacheResource(URL resource) throws IOException {
    byte[] contents;
    try (InputStream in = resource.openStream()) {
      contents = in.readAllBytes();
    }
    String hash = UUID.nameUUIDFromBytes(contents).toString();
    String path = URLDecoder.decode(resource.getPath().replace("+", "%2B"), "UTF-8");
    String name = path.substring(path.lastIndexOf('/') + 1);
    Path cached = Cache.lookUp(hash, name, contents.length);
    if (cached == null) cached = Cache.store(hash, name, new ByteArrayInputStream(contents));
    return cached.toFile();
  }

  /** Returns the version of this runtime. */
  public static String getVersion() throws IOException {
    return getVersion("org.infobind", "infobind-runtime");
  }

  /** Returns the version in the Maven metadata of an artifact on the class path, or null. */
  public static String getVersion(String groupId, String artifactId) throws IOException {
    String metadata = "META-INF/maven/" + groupId + "/" + artifactId + "/pom.properties";
    try (InputStream in = Loader.class.getClassLoader().getResourceAsStream(metadata)) {
      if (in == null) return null;
      Properties properties = new Properties();
      properties.load(in);
      return properties.getProperty("version");
    }
  }

  /**
   * Tells whether an artifact's version ends in that of this runtime, as in "1.9.4-0.1.0". A
   * binding that does not fit the runtime is refused when it loads, so no program needs this.
   */
  public static boolean checkVersion(String groupId, String artifactId) {
    try {
      String version = getVersion(groupId, artifactId);
      return version != null && ("-" + version).endsWith("-" + getVersion());
    } catch (IOException e) {
      return false;
    }
  }

  private static StackWalker callers() {
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
  }
}
