import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a test's program in a JVM like this one. */
final class Jvm {
  static final boolean IS_WINDOWS = System.getProperty("os.name").startsWith("Windows");

  private Jvm() {}

  /** Words that start with "-" are options, which override this JVM's; the rest are arguments. */
  static ProcessBuilder command(Class<?> main, String... words) {
    List<String> command = new ArrayList<>();
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    command.add(System.getProperty("jvm.command", java.toString()));
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    for (String word : words) {
      command.add(word.startsWith("-") ? command.indexOf("-cp") : command.size(), word);
    }
    return new ProcessBuilder(command).redirectErrorStream(true);
  }

  static String run(Class<?> main, String... words) {
    return outputOf(start(command(main, words)));
  }

  static Process start(ProcessBuilder command) {
    try {
      return command.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Fails unless the program succeeds. */
  static String outputOf(Process process) {
    try {
      String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      assertEquals(0, process.waitFor(), output);
      return output.strip().replace("\r\n", "\n");
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  static boolean isSanitized() {
    return System.getenv().getOrDefault("LD_PRELOAD", "").contains("asan");
  }
}
