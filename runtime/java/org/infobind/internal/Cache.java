package org.infobind.internal;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;

/**
 * Internal: the per-user folder of files extracted from jars. Files appear by an atomic rename, so
 * JVMs that start together need no lock.
 */
public final class Cache {
  private static final int WRITABLE_BY_OTHERS = 0022;

  private static Path root = configuredRoot();
  private static boolean temporary;

  private Cache() {}

  private static Path configuredRoot() {
    String chosen = System.getProperty("org.infobind.cachedir");
    if (chosen != null) return Path.of(chosen).toAbsolutePath();
    String base = System.getenv("XDG_CACHE_HOME");
    if (base != null && base.startsWith("/")) return Path.of(base, "infobind");
    return Path.of(System.getProperty("user.home"), ".cache", "infobind").toAbsolutePath();
  }

  public static synchronized Path root() {
    return root;
  }

  /** Whether a folder of this name is one that {@link #store} makes. */
  public static boolean isHash(String name) {
    return name.matches("[0-9a-f]{32}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");
  }

  /** Returns null for a file that is missing, was cut short, or may be another user's work. */
  public static Path lookUp(String hash, String name, long size) throws IOException {
    Path file = root().resolve(hash).resolve(name);
    boolean isWhole = file.toFile().isFile() && file.toFile().length() == size;
    return isWhole && isPrivate(file.getParent()) ? file : null;
  }

  /** Whether only this user and root can put files into the folder. */
  private static synchronized boolean isPrivate(Path folder) throws IOException {
    if (temporary) return true;
    Map<String, Object> attributes = Files.readAttributes(folder, "unix:uid,mode");
    Object owner = attributes.get("uid");
    return ((int) attributes.get("mode") & WRITABLE_BY_OTHERS) == 0
        && (owner.equals(0) || owner.equals(Files.getAttribute(Path.of("/proc/self"), "unix:uid")));
  }

  public static synchronized Path store(String hash, String name, InputStream contents)
      throws IOException {
    Path partial;
    try {
      partial = newFileIn(root.resolve(hash));
    } catch (IOException unwritable) {
      if (temporary) throw unwritable;
      root = Files.createTempDirectory("infobind");
      root.toFile().deleteOnExit();
      temporary = true;
      partial = newFileIn(root.resolve(hash));
    }
    Path file = partial.resolveSibling(name);
    try {
      try (FileOutputStream out = new FileOutputStream(partial.toFile())) {
        contents.transferTo(out);
        // After a power cut, the file could otherwise have its size but not its contents.
        out.getFD().sync();
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
    if (temporary) {
      file.getParent().toFile().deleteOnExit();
      file.toFile().deleteOnExit();
    }
    return file;
  }

  private static Path newFileIn(Path folder) throws IOException {
    var ownerOnly =
        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));
    Files.createDirectories(folder, ownerOnly);
    if (!isPrivate(folder)) throw new IOException("other users can write to " + folder);
    return Files.createTempFile(folder, "partial", null, ownerOnly);
  }
}
