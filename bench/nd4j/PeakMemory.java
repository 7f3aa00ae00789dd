import static org.nd4j.nativeblas.Nd4jCpu.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.infobind.PointerScope;

/**
 * Measures how far one elementwise op raises the process's peak resident memory. It must run
 * before any large array is freed, since libnd4j would reuse that one unseen.
 */
final class PeakMemory {
  private static final int SIDE = 4096;
  private static final double MEBIBYTE = 1 << 20;

  private PeakMemory() {}

  @SuppressWarnings("try")
  static void print() throws IOException {
    // Loads the classes and starts the threads, which take memory once.
    try (PointerScope arrays = new PointerScope()) {
      for (Supplier<NDArray> op : ops(SIDE / 8).values()) growthDuring(op);
    }
    Table.printHeader("Op, " + SIDE + "²", List.of("Result, MiB", "Growth of the peak, MiB"));
    double resultBytes = (double) SIDE * SIDE * Float.BYTES;
    try (PointerScope arrays = new PointerScope()) {
      for (Map.Entry<String, Supplier<NDArray>> op : ops(SIDE).entrySet()) {
        Table.printRow(op.getKey(),
            List.of(Table.decimal(resultBytes / MEBIBYTE),
                Table.decimal(growthDuring(op.getValue()) / MEBIBYTE)));
      }
    }
  }

  private static Map<String, Supplier<NDArray>> ops(long side) {
    long[] square = {side, side};
    NDArray x = NDArrayFactory.valueOf(square, 1);
    NDArray y = NDArrayFactory.valueOf(square, 2);
    NDArray row = NDArrayFactory.valueOf(new long[] {side}, 3);
    NDArray halves = NDArrayFactory.valueOf(square, 4, HALF);
    NDArray integers = NDArrayFactory.valueOf(square, 5, INT32);
    Map<String, Supplier<NDArray>> all = new LinkedHashMap<>();
    all.put("add", () -> x.add(y));
    all.put("add a broadcast row", () -> x.add(row));
    all.put("add a transposed view", () -> x.add(y.transpose()));
    all.put("add float16", () -> x.add(halves));
    all.put("exp of int32", integers::exp);
    return all;
  }

  private static long growthDuring(Supplier<NDArray> op) throws IOException {
    // Linux's request to lower the peak to the present size.
    Files.writeString(Path.of("/proc/self/clear_refs"), "5");
    long before = peakBytes();
    op.get();
    return peakBytes() - before;
  }

  private static long peakBytes() throws IOException {
    for (String line : Files.readAllLines(Path.of("/proc/self/status"))) {
      if (line.startsWith("VmHWM:")) return 1024 * Long.parseLong(line.replaceAll("\\D", ""));
    }
    throw new IOException("/proc/self/status has no VmHWM");
  }
}
