package org.infobind;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.infobind.internal.Cache;

/** Copies files and folders out of the class path. */
final class Resources {
  private interface Contents {
    InputStream open() throws IOException;
  }

  private Resources() {}

  static String nameOf(URL resource) {
    return new File(pathOf(resource)).getName();
  }

  static void copy(URL resource, Path copy) throws IOException {
    for (var file : filesOf(resource).entrySet()) {
      Path target = copy.toAbsolutePath().resolve(file.getKey());
      if (!Files.isDirectory(target.getParent())) Files.createDirectories(target.getParent());
      try (InputStream in = file.getValue().open()) {
        Files.copy(in, target, StandardCopyOption.REPLACE_EXISTING);
      }
    }
  }

  /** The copy is named by its contents, so that two versions never meet. */
  static Path cache(URL resource) throws IOException {
    Map<String, Contents> files = filesOf(resource);
    Map<String, Integer> sizes = new TreeMap<>();
    StringBuilder hashes = new StringBuilder();
    for (var file : files.entrySet()) {
      try (InputStream in = file.getValue().open()) {
        byte[] bytes = in.readAllBytes();
        sizes.put(file.getKey(), bytes.length);
        hashes.append(UUID.nameUUIDFromBytes(bytes)).append(file.getKey());
      }
    }
    UUID hash = UUID.nameUUIDFromBytes(hashes.toString().getBytes(StandardCharsets.UTF_8));
    Path top = Path.of(hash.toString(), nameOf(resource));
    for (var file : files.entrySet()) {
      Path path = top.resolve(file.getKey());
      String folder = path.getParent().toString();
      String name = path.getFileName().toString();
      if (Cache.lookUp(folder, name, sizes.get(file.getKey())) != null) continue;
      try (InputStream in = file.getValue().open()) {
        Cache.store(folder, name, in);
      }
    }
    return Cache.root().resolve(top);
  }

  /** The files by their paths below the resource. A resource that is a file has the empty path. */
  private static Map<String, Contents> filesOf(URL resource) throws IOException {
    Map<String, Contents> files = new TreeMap<>();
    URLConnection connection = resource.openConnection();
    if (connection instanceof JarURLConnection inJar && inJar.getJarEntry().isDirectory()) {
      JarFile jar = inJar.getJarFile();
      String folder = inJar.getJarEntry().getName().replaceFirst("/?$", "/");
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (entry.isDirectory() || !entry.getName().startsWith(folder)) continue;
        Path path = Path.of(entry.getName().substring(folder.length())).normalize();
        if (path.isAbsolute() || path.startsWith("..")) {
          throw new IOException(entry.getName() + " leaves its folder in " + jar.getName());
        }
        files.put(path.toString(), () -> jar.getInputStream(entry));
      }
    } else if (resource.getProtocol().equals("file")) {
      Path top = new File(pathOf(resource)).toPath().toRealPath();
      try (Stream<Path> tree = Files.walk(top)) {
        for (Path file : tree.filter(Files::isRegularFile).toList()) {
          files.put(top.relativize(file).toString(), () -> Files.newInputStream(file));
        }
      }
    } else {
      files.put("", resource::openStream);
    }
    return files;
  }

  /** On Windows it starts with a slash before the drive, which File takes and Path does not. */
  private static String pathOf(URL resource) {
    return URLDecoder.decode(resource.getPath().replace("+", "%2B"), StandardCharsets.UTF_8);
  }
}
