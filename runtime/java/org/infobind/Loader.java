package org.infobind;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.infobind.annotation.Platform;
import org.infobind.internal.Binding;
import org.infobind.internal.Cache;
import org.infobind.internal.GlobalReferences;
import org.infobind.internal.Glue;
import org.infobind.internal.Layout;
import org.infobind.internal.Libraries;
import org.infobind.internal.Native;
import org.infobind.internal.Platforms;

/** Loads native code and answers questions about it. Generated classes load themselves. */
public class Loader {
  private static File tempDir;

  private Loader() {}

  /** Names the platform without loading anything. */
  public static class Detector {
    private Detector() {}

    public static String getPlatform() {
      return Platforms.CURRENT;
    }
  }

  /** Returns the name of this platform, such as "linux-x86_64". */
  public static String getPlatform() {
    return Platforms.CURRENT;
  }

  /** Returns "platform", and the parts of a library's file name there. */
  public static Properties loadProperties() {
    String[] parts = System.mapLibraryName("*").split("\\*");
    Properties properties = new Properties();
    properties.setProperty("platform", getPlatform());
    properties.setProperty("platform.library.prefix", parts[0]);
    properties.setProperty("platform.library.suffix", parts[1]);
    properties.setProperty("platform.path.separator", File.pathSeparator);
    return properties;
  }

  public static Properties loadProperties(boolean forceReload) {
    return loadProperties();
  }

  /** Returns true: a generated class is never initialised without its native code. */
  public static boolean isLoadLibraries() {
    return true;
  }

  /** Loads the binding of the calling class; see {@link #load(Class)}. */
  public static String load() {
    return load(callers().getCallerClass());
  }

  /** As {@link #load()}. A binding's own libraries always come first. */
  public static String load(boolean pathsFirst) {
    return load(callers().getCallerClass());
  }

  /**
   * Loads the native code of a generated class now, and returns the path of its glue library.
   * Returns null for a class that has none.
   */
  public static String load(Class<?> type) {
    String file = Binding.fileOf(type);
    if (file == null && lacksGlue(type)) {
      throw new UnsatisfiedLinkError(type.getName() + " was compiled without glue; use the class "
          + "in the jar from 'infobind build', and do not compile its source again");
    }
    return file;
  }

  private static boolean lacksGlue(Class<?> type) {
    Platform platform = getEnclosingClass(type).getAnnotation(Platform.class);
    if (platform == null) return false;
    // A class or a method that is for other platforms rightly has none.
    if (platform.value().length + platform.not().length + platform.pattern().length > 0
        || type.getEnclosingClass() != null && type.isAnnotationPresent(Platform.class)) {
      return false;
    }
    for (Method method : type.getDeclaredMethods()) {
      if (Modifier.isNative(method.getModifiers()) && !method.isAnnotationPresent(Platform.class))
        return true;
    }
    return false;
  }

  public static String[] load(Class<?>... types) {
    String[] files = new String[types.length];
    for (int i = 0; i < types.length; i++) files[i] = load(types[i]);
    return files;
  }

  /** As {@link #load(Class...)}. A failure is thrown, and so never logged. */
  public static String[] load(Class<?>[] types, boolean logMessages) {
    return load(types);
  }

  /**
   * Loads a library such as "z" or "z@.1" from {@code java.library.path} or the system's folders,
   * and returns the file name that did. Its JNI natives are not registered.
   *
   * @param preloaded is not needed, since the system finds what is loaded already
   */
  public static String loadLibrary(String nameAndVersion, String... preloaded) {
    return Libraries.openByName(nameAndVersion);
  }

  /** Loads a library so that those loaded later can use its symbols. */
  public static void loadGlobal(String file) {
    Libraries.openGlobally(file, file);
  }

  /** Returns the path of each loaded glue library, by its name. */
  public static Map<String, String> getLoadedLibraries() {
    return Binding.files();
  }

  /** Returns the address of a symbol in the loaded libraries, or null. */
  public static Pointer addressof(String symbol) {
    return Glue.wrap(new Pointer(), Libraries.symbol(symbol));
  }

  /** Returns the {@code JavaVM*} of this process, for a library that calls JNI itself. */
  public static Pointer getJavaVM() {
    return Glue.wrap(new Pointer(), Native.javaVm());
  }

  /**
   * Returns a JNI global reference, which keeps the object until {@link #deleteGlobalRef}. Null
   * gives null.
   */
  public static Pointer newGlobalRef(Object object) {
    return GlobalReferences.add(object);
  }

  /** Returns the object of a reference from {@link #newGlobalRef}. */
  public static Object accessGlobalRef(Pointer reference) {
    return GlobalReferences.get(reference);
  }

  public static void deleteGlobalRef(Pointer reference) {
    GlobalReferences.delete(reference);
  }

  /** Returns the class {@code depth} calls up the stack: 0 is Loader, and 1 its caller. */
  public static Class<?> getCallerClass(int depth) {
    return callers().walk(frames
        -> frames.skip(depth)
            .findFirst()
            .map(StackWalker.StackFrame::getDeclaringClass)
            .orElse(null));
  }

  /** Returns the top-level class that {@code type} is, or is nested in. */
  public static Class<?> getEnclosingClass(Class<?> type) {
    return type.getEnclosingClass() == null ? type : getEnclosingClass(type.getEnclosingClass());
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

  /** Returns the number of physical cores, or 0 if the system does not tell. */
  public static int totalCores() {
    return Processors.countDistinct("thread_siblings_list");
  }

  /** Returns the number of processor packages, or 0 if the system does not tell. */
  public static int totalChips() {
    return Processors.countDistinct("physical_package_id");
  }

  /** Returns the folder that native code is extracted to; {@code org.infobind.cachedir} sets it. */
  public static File getCacheDir() throws IOException {
    return Cache.root().toFile();
  }

  /**
   * Deletes what was extracted to the cache. Other files in its folder stay, as does a loaded DLL.
   */
  public static void clearCacheDir() throws IOException {
    File[] folders = getCacheDir().listFiles((parent, name) -> Cache.isHash(name));
    if (folders == null) return;
    for (File folder : folders) {
      try {
        deleteDirectory(folder);
      } catch (AccessDeniedException inUse) {
        if (!Platforms.WINDOWS_X86_64) throw inUse;
      }
    }
  }

  /** Returns a folder of this process, which is deleted at exit if it is empty by then. */
  public static synchronized File getTempDir() {
    if (tempDir != null) return tempDir;
    try {
      tempDir = Files.createTempDirectory("infobind").toFile();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    tempDir.deleteOnExit();
    return tempDir;
  }

  /** Deletes a folder with all that is in it. A symbolic link is not followed. */
  public static void deleteDirectory(File directory) throws IOException {
    if (!Files.exists(directory.toPath(), LinkOption.NOFOLLOW_LINKS)) return;
    try (Stream<Path> tree = Files.walk(directory.toPath())) {
      for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) Files.delete(path);
    }
  }

  public static File getCanonicalFile(File file) throws IOException {
    return file.getCanonicalFile();
  }

  public static String getCanonicalPath(File file) throws IOException {
    return file.getCanonicalPath();
  }

  public static File cacheResource(String name) throws IOException {
    return cacheResource(callers().getCallerClass(), name);
  }

  /**
   * Copies a resource file or folder to the cache and returns the copy, or null if it is absent.
   */
  public static File cacheResource(Class<?> type, String name) throws IOException {
    URL resource = findResource(type, name);
    return resource == null ? null : cacheResource(resource);
  }

  public static File cacheResource(URL resource) throws IOException {
    return Resources.cache(resource).toFile();
  }

  public static File[] cacheResources(String name) throws IOException {
    return cacheResources(callers().getCallerClass(), name);
  }

  /** Caches each resource of that name on the class path. */
  public static File[] cacheResources(Class<?> type, String name) throws IOException {
    URL[] resources = findResources(type, name);
    File[] files = new File[resources.length];
    for (int i = 0; i < files.length; i++) files[i] = cacheResource(resources[i]);
    return files;
  }

  public static URL findResource(Class<?> type, String name) throws IOException {
    return type.getResource(name);
  }

  /** Finds each resource of that name. Unless it starts with "/", it is in the class's package. */
  public static URL[] findResources(Class<?> type, String name) throws IOException {
    String folder = type.getPackageName().isEmpty() ? "" : type.getPackageName() + ".";
    String path = name.startsWith("/") ? name.substring(1) : folder.replace('.', '/') + name;
    return Collections.list(type.getClassLoader().getResources(path)).toArray(URL[] ::new);
  }

  /** The first {@code maxLength} of those; all if it is negative. */
  public static URL[] findResources(Class<?> type, String name, int maxLength) throws IOException {
    URL[] all = findResources(type, name);
    return maxLength < 0 || maxLength >= all.length ? all : Arrays.copyOf(all, maxLength);
  }

  public static File[] extractResources(String name, File place, String prefix, String suffix)
      throws IOException {
    return extractResources(callers().getCallerClass(), name, place, prefix, suffix);
  }

  /** Extracts each resource of that name on the class path. */
  public static File[] extractResources(
      Class<?> type, String name, File place, String prefix, String suffix) throws IOException {
    URL[] resources = findResources(type, name);
    File[] files = new File[resources.length];
    for (int i = 0; i < files.length; i++)
      files[i] = extractResource(resources[i], place, prefix, suffix);
    return files;
  }

  public static File extractResource(String name, File place, String prefix, String suffix)
      throws IOException {
    return extractResource(callers().getCallerClass(), name, place, prefix, suffix);
  }

  public static File extractResource(
      Class<?> type, String name, File place, String prefix, String suffix) throws IOException {
    URL resource = findResource(type, name);
    return resource == null ? null : extractResource(resource, place, prefix, suffix);
  }

  /**
   * Copies a resource file or folder, and returns the copy. It goes into {@code place} if that is
   * a folder, into the temporary folder if it is null, and else takes its name. With a prefix or a
   * suffix, it is a new temporary file.
   */
  public static File extractResource(URL resource, File place, String prefix, String suffix)
      throws IOException {
    File folder = place == null ? new File(System.getProperty("java.io.tmpdir")) : place;
    File copy = place;
    if (prefix != null || suffix != null) {
      copy = Files.createTempFile(folder.toPath(), prefix, suffix).toFile();
    } else if (folder.isDirectory()) {
      copy = new File(folder, Resources.nameOf(resource));
    }
    Resources.copy(resource, copy.toPath());
    return copy;
  }

  /** Returns the version of this runtime. */
  public static String getVersion() throws IOException {
    return getVersion("org.infobind", "infobind-runtime");
  }

  /** Returns the version in the Maven metadata of an artifact on the class path, or null. */
  public static String getVersion(String groupId, String artifactId) throws IOException {
    return getVersion(groupId, artifactId, Loader.class);
  }

  /** The same, on the class path of {@code type}. */
  public static String getVersion(String groupId, String artifactId, Class<?> type)
      throws IOException {
    String metadata = "META-INF/maven/" + groupId + "/" + artifactId + "/pom.properties";
    try (InputStream in = type.getClassLoader().getResourceAsStream(metadata)) {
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
    return checkVersion(groupId, artifactId, "-", false, Loader.class);
  }

  /** The same, for any separator and on the class path of {@code type}. It never logs. */
  public static boolean checkVersion(
      String groupId, String artifactId, String separator, boolean logWarnings, Class<?> type) {
    try {
      String version = getVersion(groupId, artifactId, type);
      return version != null && (separator + version).endsWith(separator + getVersion());
    } catch (IOException e) {
      return false;
    }
  }

  private static StackWalker callers() {
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
  }
}
