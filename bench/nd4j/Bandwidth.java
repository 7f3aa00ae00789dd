import static org.infobind.openblas.OpenBlas.*;
import static org.nd4j.nativeblas.Nd4jCpu.*;

import java.util.List;
import org.infobind.FloatPointer;
import org.infobind.Pointer;

/** Sets the rows that memory limits beside a bare pass over the same arrays, on one thread. */
final class Bandwidth {
  /** Each of the two ways reads and writes that many float32 elements. */
  private record Row(String name, long elements, Runnable op, Runnable barePass) {}

  private Bandwidth() {}

  static void print(Workloads workloads) {
    Operand.OPS.setOmpNumThreads(1);
    openblas_set_num_threads(1);
    NDArray odd = workloads.inputs().get("odd");
    NDArray oddRow = workloads.inputs().get("odd_row");
    NDArray square = workloads.inputs().get("a2048");
    try (NDArray target = odd.dup()) {
      FloatPointer from = new FloatPointer(odd.buffer());
      FloatPointer to = new FloatPointer(target.buffer());
      long bytes = odd.lengthOf() * Float.BYTES;
      print(List.of(new Row("add a row, [1023, 1021]", 2 * odd.lengthOf(),
                        () -> odd.add(oddRow).close(), () -> Pointer.memcpy(to, from, bytes)),
          sum("sum along axis 0, 2048²", square, 0), sum("sum along axis 1, 2048²", square, 1),
          sum("sum, 1e7", workloads.inputs().get("x1e7"), 0)));
    }
  }

  /** The dot product of an array's two halves reads each element once. */
  private static Row sum(String name, NDArray x, long... axes) {
    int half = (int) x.lengthOf() / 2;
    FloatPointer first = new FloatPointer(x.buffer());
    FloatPointer second = new FloatPointer(x.buffer()).position(half);
    return new Row(
        name, x.lengthOf(), () -> x.sum(axes).close(), () -> cblas_sdot(half, first, 1, second, 1));
  }

  private static void print(List<Row> rows) {
    double[][] seconds =
        Contender.race(rows.stream()
                           .map(row -> List.of(Contender.of(row.op), Contender.of(row.barePass)))
                           .toList(),
            1);
    Table.printHeader("GB/s, one thread", List.of("libnd4j", "Bare pass", "Ratio"));
    for (int i = 0; i < rows.size(); i++) {
      double gigabytes = rows.get(i).elements * Float.BYTES / 1e9;
      Table.printRow(rows.get(i).name,
          List.of("%.0f".formatted(gigabytes / seconds[i][0]),
              "%.0f".formatted(gigabytes / seconds[i][1]),
              Table.decimal(seconds[i][1] / seconds[i][0])));
    }
  }
}
