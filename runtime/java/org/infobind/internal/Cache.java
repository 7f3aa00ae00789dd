package org.infobind.internal;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;

/**
 * Internal: the per-user folder of files extracted from jars. Files appear by an atomic rename, so
 * JVMs that start together need no lock.
 */
public final class Cache {
  private static final int WRITABLE_BY_OTHERS = 0022;

  private static Path root = configuredRoot();
  /** How many of the temporary places have been tried. */
  private static int fallBacks;

  private Cache() {}

  /** Null for a user who has no home. */
  private static Path configuredRoot() {
    String chosen = System.getProperty("org.infobind.cachedir");
    if (chosen != null) return Path.of(chosen).toAbsolutePath();
    String base = System.getenv(Platforms.WINDOWS_X86_64 ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
    if (isAbsolute(base)) return Path.of(base, "infobind");
    String home = System.getProperty("user.home");
    if (!isAbsolute(home)) home = System.getenv("HOME");
    return isAbsolute(home) ? Path.of(home, ".cache", "infobind") : null;
  }

  private static boolean isAbsolute(String path) {
    return path != null && new File(path).isAbsolute();
  }

  /** It is another object once the cache has moved. */
  public static synchronized Path root() {
    if (root == null && !fallBack())
      root = Path.of(System.getProperty("java.io.tmpdir"), "infobind");
    return root;
  }

  /** Moves the cache to a new temporary folder. Returns false if no place is left to try. */
  static synchronized boolean fallBack() {
    String[] places = Platforms.WINDOWS_X86_64
        ? new String[] {System.getProperty("java.io.tmpdir"),
              System.getenv("SystemRoot") + "\\Temp"}
        : new String[] {System.getProperty("java.io.tmpdir"), System.getenv("XDG_RUNTIME_DIR"),
              "/var/tmp", "/dev/shm"};
    while (fallBacks < places.length) {
      String place = places[fallBacks++];
      if (place == null) continue;
      try {
        root = Files.createTempDirectory(Path.of(place).toAbsolutePath(), "infobind");
        root.toFile().deleteOnExit();
        return true;
      } catch (IOException unwritable) {
        continue;
      }
    }
    return false;
  }

  /** Whether a folder of this name is one that {@link #store} makes. */
  public static boolean isHash(String name) {
    return name.matches("[0-9a-f]{32}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");
  }

  /** Returns null for a file that is missing, cut short, cannot run, or may be another user's. */
  public static Path lookUp(String hash, String name, long size) throws IOException {
    Path path = root().resolve(hash).resolve(name);
    File file = path.toFile();
    return file.isFile() && file.length() == size && file.canExecute()
            && isPrivate(path.getParent())
        ? path
        : null;
  }

  /**
   * Whether only this user and root can put files into the folder. Windows' cache is its user's.
   */
  private static synchronized boolean isPrivate(Path folder) throws IOException {
    if (fallBacks > 0 || Platforms.WINDOWS_X86_64) return true;
    Map<String, Object> attributes = Files.readAttributes(folder, "unix:uid,mode");
    Object owner = attributes.get("uid");
    return ((int) attributes.get("mode") & WRITABLE_BY_OTHERS) == 0
        && (owner.equals(0) || owner.equals(Files.getAttribute(Path.of("/proc/self"), "unix:uid")));
  }

  /** If the disk is full, it moves the cache and throws, so that the caller can start again. */
  public static synchronized void store(String hash, String name, InputStream contents)
      throws IOException {
    Path partial = null;
    while (partial == null) {
      try {
        partial = newFileIn(root().resolve(hash));
      } catch (IOException unusable) {
        if (!fallBack()) throw unusable;
      }
    }
    Path file = partial.resolveSibling(name);
    try {
      try (FileOutputStream out = new FileOutputStream(partial.toFile())) {
        contents.transferTo(out);
        // After a power cut, the file could otherwise have its size but not its contents.
        out.getFD().sync();
      } catch (IOException full) {
        fallBack();
        throw full;
      }
      publish(partial, file);
    } finally {
      Files.deleteIfExists(partial);
    }
    if (fallBacks > 0) file.toFile().deleteOnExit();
  }

  private static void publish(Path partial, Path file) throws IOException {
    try {
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException inUse) {
      // Windows cannot replace a DLL that another JVM has just stored and loaded.
      if (file.toFile().length() != Files.size(partial)) throw inUse;
    }
  }

  private static Path newFileIn(Path folder) throws IOException {
    FileAttribute<?>[] ownerOnly = Platforms.WINDOWS_X86_64
        ? new FileAttribute<?>[0]
        : new FileAttribute<?>[] {
              PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"))};
    Files.createDirectories(folder, ownerOnly);
    if (fallBacks > 0) folder.toFile().deleteOnExit();
    if (!isPrivate(folder)) throw new IOException("other users can write to " + folder);
    Path file = Files.createTempFile(folder, "partial", null, ownerOnly);
    if (file.toFile().canExecute()) return file;
    Files.delete(file);
    throw new IOException("programs cannot run from " + folder);
  }
}
