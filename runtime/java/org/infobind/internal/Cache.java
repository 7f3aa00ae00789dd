package org.infobind.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;

/**
 * Internal: the per-user folder of files extracted from jars. Files appear by an atomic rename, so
 * JVMs that start together need no lock.
 */
public final class Cache {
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

  /** Returns null for a file that is missing or was cut short. */
  public static Path lookUp(String hash, String name, long size) {
    Path file = root().resolve(hash).resolve(name);
    return file.toFile().isFile() && file.toFile().length() == size ? file : null;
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
      try (OutputStream out = Files.newOutputStream(partial)) {
        contents.transferTo(out);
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
    return Files.createTempFile(folder, "partial", null, ownerOnly);
  }
}
