import static org.junit.jupiter.api.Assertions.*;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.infobind.*;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoaderTest {
  @Test
  void resourcesAreCachedAndFailuresNamed() throws IOException {
    File copy = Loader.cacheResource(Pointer.class, "/META-INF/LICENSE");
    assertTrue(Files.readString(copy.toPath()).contains("Apache License"));
    assertNull(Loader.cacheResource("absent"));
    assertTrue(Loader.getPlatform().startsWith(Jvm.IS_WINDOWS ? "windows-" : "linux-"));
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
    File temporary = Loader.extractResource("/META-INF/LICENSE", folder.toFile(), "a", ".b");
    assertTrue(temporary.getName().matches("a.+\\.b") && temporary.length() > 0);
    assertEquals(1, Loader.cacheResources(Pointer.class, "Pointer.class").length);
  }

  @Test
  void theMachineIsDescribed() {
    assertEquals(Jvm.IS_WINDOWS ? ".dll" : ".so",
        Loader.loadProperties().getProperty("platform.library.suffix"));
    assertEquals(Loader.getPlatform(), Loader.Detector.getPlatform());
    assertTrue(Loader.totalChips() <= Loader.totalCores());
  }
}
