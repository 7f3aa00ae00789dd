import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.infobind.Loader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import safety.Safety;

class CacheTest {
  @TempDir Path folder;

  /** Prints the file that its glue was loaded from. */
  static final class Load {
    public static void main(String[] args) {
      if (Safety.sum(new int[] {40, 2}, 2) == 42) System.out.print(Loader.load(Safety.class));
    }
  }

  private Path cache() {
    return folder.resolve("cache");
  }

  private Process start() {
    return Jvm.start(Jvm.command(Load.class, "-Dorg.infobind.cachedir=" + cache()));
  }

  private Path load() {
    return Path.of(Jvm.outputOf(start()));
  }

  private List<Path> cached() throws IOException {
    try (Stream<Path> tree = Files.walk(cache())) {
      return tree.toList();
    }
  }

  @Test
  void sixteenJvmsFillAnEmptyCacheAtOnce() throws IOException {
    List<Process> all = IntStream.range(0, 16).mapToObj(i -> start()).toList();
    List<String> loaded = all.stream().map(Jvm::outputOf).distinct().toList();
    assertEquals(List.of(load().toString()), loaded);
    List<String> names =
        cached().stream().filter(Files::isRegularFile).map(CacheTest::nameOf).sorted().toList();
    if (Jvm.IS_WINDOWS) {
      assertEquals(List.of("infobind.dll", "jniSafety.dll", "safety.dll"),
          names.stream().filter(name -> !name.startsWith("lib")).toList());
      return;
    }
    assertEquals(List.of("libinfobind.so", "libjniSafety.so", "libsafety.so"), names);
    for (Path path : cached()) {
      assertEquals("rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(path)));
    }
  }

  private static String nameOf(Path file) {
    return file.getFileName().toString();
  }

  @Test
  void truncatedFilesHeal() throws IOException {
    Path glue = load();
    byte[] whole = Files.readAllBytes(glue);
    for (Path file : cached()) {
      if (Files.isRegularFile(file))
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 999));
    }
    assertEquals(glue, load());
    assertArrayEquals(whole, Files.readAllBytes(glue));
  }

  @Test
  void aFolderThatOthersCanWriteIsNotTrusted() throws IOException {
    assumeFalse(Jvm.IS_WINDOWS, "Windows has no such permissions");
    Path glue = load();
    Files.write(glue, new byte[(int) Files.size(glue)]);
    Files.setPosixFilePermissions(glue.getParent(), PosixFilePermissions.fromString("rwxrwxrwx"));
    assertFalse(load().startsWith(cache()));
  }

  private Path loadWithHome(Path home) {
    ProcessBuilder command = Jvm.command(Load.class, "-Duser.home=" + home);
    command.command().removeIf(word -> word.startsWith("-Dorg.infobind.cachedir"));
    command.environment().remove("XDG_CACHE_HOME");
    return Path.of(Jvm.outputOf(Jvm.start(command)));
  }

  @Test
  void aHomeThatCannotBeWrittenFallsBackAndLeavesNothing() {
    assumeFalse(Jvm.IS_WINDOWS, "Windows cannot delete a DLL that is loaded");
    assertTrue(loadWithHome(folder).startsWith(folder.resolve(".cache/infobind")));
    // Unlike a folder without write permission, this one stops root too.
    Path glue = loadWithHome(Path.of("/proc"));
    assertTrue(glue.startsWith(System.getProperty("java.io.tmpdir")));
    assertFalse(Files.exists(glue.getParent().getParent()));
  }
}
