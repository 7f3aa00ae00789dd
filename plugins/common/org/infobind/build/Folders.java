package org.infobind.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Work on whole folders, which may be absent. */
final class Folders {
  private Folders() {}

  /** The files at any depth, by their paths from the folder. */
  static List<Path> filesIn(Path folder) throws IOException {
    return walk(folder).stream().filter(Files::isRegularFile).map(folder::relativize).toList();
  }

  static void delete(Path folder) throws IOException {
    for (Path path : walk(folder)) Files.delete(path);
  }

  /** Leaves just these files in the folder. One that does not change keeps its time. */
  static void mirror(Map<Path, byte[]> files, Path folder) throws IOException {
    for (Path old : filesIn(folder)) {
      if (!files.containsKey(old)) Files.delete(folder.resolve(old));
    }
    for (var file : files.entrySet()) update(folder.resolve(file.getKey()), file.getValue());
  }

  static void update(Path file, byte[] contents) throws IOException {
    if (Files.exists(file) && Arrays.equals(Files.readAllBytes(file), contents)) return;
    Files.createDirectories(file.getParent());
    Files.write(file, contents);
  }

  /** What a folder holds comes before it. */
  private static List<Path> walk(Path folder) throws IOException {
    if (!Files.exists(folder)) return List.of();
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.sorted(Comparator.reverseOrder()).toList();
    }
  }
}
