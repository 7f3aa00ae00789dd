import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.nd4j.nativeblas.Nd4jCpu.NDArray;

/**
 * Times libnd4j from Java beside NumPy, PyTorch and OpenBLAS. The one argument is a Python with the
 * first two. docs/libnd4j-performance.md describes the method.
 */
final class Nd4jBenchmark {
  private static final List<String> PEERS = List.of("NumPy", "PyTorch");

  private Nd4jBenchmark() {}

  public static void main(String[] args) throws IOException {
    Locale.setDefault(Locale.ROOT);
    System.setOut(new PrintStream(System.out, true, StandardCharsets.UTF_8));
    String python = args.length > 0 ? args[0] : "python3";
    System.out.println("libnd4j from JDK " + Runtime.version());
    PeakMemory.print();
    Workloads workloads = new Workloads();
    List<Workloads.Row> models = new ModelWorkloads(workloads).table();
    List<Workloads.Row> graphs = new GraphWorkloads(workloads).table();
    for (int threads = 1; threads <= 2; threads++) {
      Operand.OPS.setOmpNumThreads(threads);
      System.out.printf("%nThreads: %d. Times are in µs.%n", threads);
      try (Peers peers = new Peers(python, threads, workloads.inputs())) {
        peers.versions().forEach(System.out::println);
        for (String peer : PEERS) {
          if (!peers.libraries().contains(peer))
            System.out.printf("Left out %s: %s does not provide it.%n", peer, python);
        }
        printBasicOps(workloads, peers, threads);
        printAgainstPeers(models, peers, threads);
        printAgainstPeers(graphs, peers, threads);
      }
      AgainstOpenBlas.print(threads);
    }
    Bandwidth.print(workloads);
    GraphWorkloads.printNodeCost();
    Contention.print();
  }

  private static void printBasicOps(Workloads workloads, Peers peers, int threads) {
    List<Workloads.Row> rows = new ArrayList<>(workloads.table());
    int averaged = rows.size();
    rows.add(workloads.smallAdd());
    double[][] seconds = printAgainstPeers(rows, peers, threads);
    if (peers.libraries().isEmpty()) return;
    double logarithms =
        Arrays.stream(seconds, 0, averaged).mapToDouble(row -> Math.log(speedUp(row))).sum();
    System.out.printf("%nGeometric mean of the first %d speed-ups: %.2f%n", averaged,
        Math.exp(logarithms / averaged));
  }

  private static double[][] printAgainstPeers(List<Workloads.Row> rows, Peers peers, int threads) {
    double[][] seconds =
        Contender.race(rows.stream().map(row -> contenders(row, peers)).toList(), threads);

    List<String> columns = new ArrayList<>(List.of("libnd4j"));
    columns.addAll(peers.libraries());
    boolean compared = columns.size() > 1;
    if (compared) columns.add("Speed-up");
    Table.printHeader("Op", columns);
    for (int row = 0; row < rows.size(); row++) {
      List<String> cells = new ArrayList<>();
      for (double time : seconds[row]) cells.add(Table.microseconds(time));
      if (compared) cells.add(Table.decimal(speedUp(seconds[row])));
      Table.printRow(rows.get(row).name(), cells);
    }
    return seconds;
  }

  private static List<Contender> contenders(Workloads.Row row, Peers peers) {
    List<Contender> all = new ArrayList<>(List.of(Contender.of(row.work())));
    try (NDArray expected = row.result().get()) {
      for (String library : peers.libraries()) all.add(peers.contender(library, row, expected));
    }
    return all;
  }

  /** Over the better peer. */
  private static double speedUp(double[] seconds) {
    return Arrays.stream(seconds).skip(1).min().orElseThrow() / seconds[0];
  }
}
