import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.nd4j.nativeblas.Nd4jCpu.NDArray;
import org.nd4j.nativeblas.Nd4jCpu.NDArrayFactory;

/** NumPy and PyTorch, in a Python process that works only when it is asked to. See peers.py. */
final class Peers implements AutoCloseable {
  private final Path folder = Files.createTempDirectory("nd4j-benchmark");
  private PrintWriter requests;
  private BufferedReader replies;
  private List<String> versions = List.of();

  /** The inputs become variables of the same names. With no such Python, there are no peers. */
  Peers(String python, int threads, Map<String, NDArray> inputs) throws IOException {
    inputs.forEach(this::save);
    Path script = folder.resolve("peers.py");
    try (InputStream source = Peers.class.getResourceAsStream("peers.py")) {
      Files.copy(source, script);
    }
    ProcessBuilder builder = new ProcessBuilder(python, script.toString(), folder.toString());
    builder.environment().putAll(environment(threads));
    Process process;
    try {
      process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    } catch (IOException absent) {
      System.err.println(absent.getMessage());
      return;
    }
    requests = new PrintWriter(process.outputWriter(StandardCharsets.UTF_8), true);
    replies = process.inputReader(StandardCharsets.UTF_8);
    versions = Arrays.stream(reply().split("\t")).filter(name -> !name.isEmpty()).toList();
  }

  private static Map<String, String> environment(int threads) {
    String count = Integer.toString(threads);
    String gigabyte = Integer.toString(1 << 30);
    return Map.of("OMP_NUM_THREADS", count, "MKL_NUM_THREADS", count, "OPENBLAS_NUM_THREADS", count,
        // In ms. By default their idle threads may spin far into the next library's turn.
        "KMP_BLOCKTIME", "10",
        // These make malloc reuse a freed result, as libnd4j does, and not fault in a fresh one.
        "MALLOC_MMAP_THRESHOLD_", Integer.toString(32 << 20), "MALLOC_TRIM_THRESHOLD_", gigabyte);
  }

  /** Such as "NumPy 2.4.6", for each library that is installed. */
  List<String> versions() {
    return versions;
  }

  List<String> libraries() {
    return versions.stream().map(version -> version.split(" ")[0]).toList();
  }

  /** Refuses an expression whose value is not the expected one, since that is other work. */
  Contender contender(String library, Workloads.Row row, NDArray expected) {
    String expression = row.expressions().get(library);
    if (!ask(row.isNoise() ? "check-noise" : "check", library, expression,
            save("expected", expected))
            .equals("True"))
      throw new IllegalStateException("libnd4j disagrees with " + library + " on " + expression);
    return () -> Double.parseDouble(ask("time", library, expression, Contender.TURN_SECONDS));
  }

  private Path save(String name, NDArray array) {
    Path file = folder.resolve(name + ".npy");
    NDArrayFactory.toNpyFile(array, file.toString());
    return file;
  }

  private String ask(String verb, String library, String expression, Object argument) {
    requests.println(String.join("\t", verb, library, expression, argument.toString()));
    return reply();
  }

  private String reply() {
    try {
      String line = replies.readLine();
      if (line == null) throw new IOException("peers.py has ended");
      return line;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @Override
  public void close() throws IOException {
    if (requests != null) requests.close();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) Files.delete(file);
    }
    Files.delete(folder);
  }
}
