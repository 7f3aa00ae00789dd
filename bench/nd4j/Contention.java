import static org.nd4j.nativeblas.Nd4jCpu.*;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** Times ops while other threads hold cores. These are means, since the least time hides a wait. */
final class Contention {
  private static final long TURN_NANOS = 200_000_000;
  private static final int ROUNDS = 5;

  private Contention() {}

  static void print() {
    NDArray x = NDArrayFactory.gaussian(new long[] {256, 256}, 0, 1, 1);
    int cores = Runtime.getRuntime().availableProcessors();
    Table.printHeader("Mean time", List.of("One thread", "Two threads", "Ratio"));
    for (int busy : new int[] {cores - 1, cores}) {
      AtomicBoolean isOver = new AtomicBoolean();
      for (int i = 0; i < busy; i++) {
        Thread spinner = new Thread(() -> {
          while (!isOver.get()) Thread.onSpinWait();
        });
        spinner.setDaemon(true);
        spinner.start();
      }
      String held = ", " + busy + " of " + cores + " cores busy";
      printRow("matmul, 256" + held, () -> x.mmul(x).close());
      printRow("exp, 256²" + held, () -> x.exp().close());
      isOver.set(true);
    }
  }

  private static void printRow(String name, Runnable work) {
    double[] seconds = new double[2];
    for (int turn = 0; turn < 2 * ROUNDS; turn++) {
      Operand.OPS.setOmpNumThreads(1 + turn % 2);
      long start = System.nanoTime();
      long calls = 0;
      for (; System.nanoTime() - start < TURN_NANOS; calls++) work.run();
      seconds[turn % 2] += (System.nanoTime() - start) * 1e-9 / calls / ROUNDS;
    }
    Table.printRow(name,
        List.of(Table.microseconds(seconds[0]), Table.microseconds(seconds[1]),
            Table.decimal(seconds[1] / seconds[0])));
  }
}
