package org.infobind;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Reads the machine's topology from Linux's sysfs. */
final class Processors {
  private Processors() {}

  /** Counts the values that the processors have for an attribute; 0 if it cannot be read. */
  static int countDistinct(String attribute) {
    Set<String> values = new HashSet<>();
    Path root = Path.of("/sys/devices/system/cpu");
    try (DirectoryStream<Path> processors = Files.newDirectoryStream(root, "cpu[0-9]*")) {
      for (Path processor : processors) {
        Path file = processor.resolve("topology").resolve(attribute);
        if (Files.exists(file)) values.add(Files.readString(file));
      }
    } catch (IOException unknown) {
      return 0;
    }
    return values.size();
  }
}
