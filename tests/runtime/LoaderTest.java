import static org.junit.jupiter.api.Assertions.*;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.infobind.*;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoaderTest {
  /** Runs in a JVM of its own. */
  static final class Child {
    public static void main(String[] args) {
      try (BytePointer memory = new BytePointer(Long.parseLong(args[0]))) {
        System.out.print(fixtures.Functions.add(2, memory.get()));
      } catch (OutOfMemoryError e) {
        System.out.print(e.getMessage());
      }
    }
  }

  private static Process start(String option, long bytes) throws IOException {
    String classes = LoaderTest.class.getProtectionDomain().getCodeSource().getLocation().getPath();
    return new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        option, "--enable-native-access=ALL-UNNAMED", "-cp",
        System.getProperty("binding.folder") + "/*:" + classes, Child.class.getName(),
        Long.toString(bytes))
        .redirectErrorStream(true)
        .start();
  }

  private static Process withCache(Path cache) throws IOException {
    return start("-Dorg.infobind.cachedir=" + cache, 1);
  }

  private static String outputOf(Process process) throws IOException {
    return new String(process.getInputStream().readAllBytes());
  }

  @Test
  void jvmsShareAPrivateCacheThatHeals(@TempDir Path folder) throws IOException {
    Path cache = folder.resolve("cache");
    List<Process> children = new ArrayList<>();
    for (int i = 0; i < 4; i++) children.add(withCache(cache));
    for (Process child : children) assertEquals("2", outputOf(child));
    assertEquals("rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(cache)));

    try (Stream<Path> files = Files.walk(cache)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) Files.write(file, new byte[10]);
    }
    assertEquals("2", outputOf(withCache(cache)));
  }

  @Test
  void aCacheThatCannotBeWrittenIsDoneWithout(@TempDir Path folder) throws IOException {
    assertEquals(
        "2", outputOf(withCache(Files.createFile(folder.resolve("file")).resolve("cache"))));
  }

  @Test
  void aMemoryLimitIsEnforced() throws IOException {
    assertEquals("cannot allocate 2000 bytes: 0 are in use and org.infobind.maxBytes is 1024",
        outputOf(start("-Dorg.infobind.maxBytes=1K", 2000)));
  }

  @Test
  void twoClassLoadersLoadOneBinding() throws Exception {
    assertEquals(3, fixtures.Functions.add(1, 2));
    List<URL> jars = new ArrayList<>();
    for (File jar : new File(System.getProperty("binding.folder"))
             .listFiles((dir, name) -> name.endsWith(".jar"))) {
      jars.add(jar.toURI().toURL());
    }
    try (URLClassLoader second = new URLClassLoader(jars.toArray(new URL[0]), null)) {
      assertEquals(7,
          second.loadClass("fixtures.Functions")
              .getMethod("add", int.class, int.class)
              .invoke(null, 3, 4));
    }
  }

  @Test
  void resourcesAreCachedAndFailuresNamed() throws IOException {
    File copy = Loader.cacheResource(Pointer.class, "/META-INF/LICENSE-libffi");
    assertTrue(Files.readString(copy.toPath()).contains("libffi"));
    assertNull(Loader.cacheResource("absent"));
    assertTrue(Loader.getPlatform().startsWith("linux-"));
    assertTrue(Loader.checkVersion("org.infobind", "infobind-runtime"));
    assertTrue(assertThrows(UnsatisfiedLinkError.class, () -> Loader.loadGlobal("libabsent.so"))
            .getMessage()
            .contains("libabsent.so"));
  }

  @Test
  void foldersOfResourcesAreCachedAndExtracted(@TempDir Path folder) throws IOException {
    Path cached = Loader.cacheResource(Pointer.class, "/META-INF/maven/").toPath();
    String metadata = "org.infobind/infobind-runtime/pom.properties";
    assertTrue(Files.readString(cached.resolve(metadata)).contains("infobind-runtime"));

    Loader.extractResource(cached.toUri().toURL(), folder.toFile(), null, null);
    assertEquals(-1, Files.mismatch(cached.resolve(metadata), folder.resolve("maven/" + metadata)));
    File temporary = Loader.extractResource("/META-INF/LICENSE-libffi", folder.toFile(), "a", ".b");
    assertTrue(temporary.getName().matches("a.+\\.b") && temporary.length() > 0);
    assertEquals(1, Loader.cacheResources(Pointer.class, "Pointer.class").length);
  }

  @Test
  void theMachineIsDescribed() {
    assertEquals(".so", Loader.loadProperties().getProperty("platform.library.suffix"));
    assertEquals(Loader.getPlatform(), Loader.Detector.getPlatform());
    assertTrue(Loader.totalChips() <= Loader.totalCores());
  }
}
