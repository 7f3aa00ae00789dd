import static org.nd4j.nativeblas.Nd4jCpu.*;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.infobind.LongPointer;

/** The float32 work that libnd4j, NumPy and PyTorch each do. */
final class Workloads {
  private static final int ADD = 0;

  /**
   * @param result what the work yields, for the peers to agree with
   * @param expressions the same work in Python, by library
   * @param isNoise whether only the mean and the deviation can agree
   */
  record Row(String name, Runnable work, Supplier<NDArray> result, Map<String, String> expressions,
      boolean isNoise) {}

  private final Map<String, NDArray> inputs = new HashMap<>();
  private final NDArray x16 = input("x16", 16);
  private final NDArray y16 = input("y16", 16);
  private final NDArray z16 = input("z16", 16);
  private final NDArray x1e4 = input("x1e4", 10_000);
  private final NDArray y1e4 = input("y1e4", 10_000);
  private final NDArray x1e6 = input("x1e6", 1_000_000);
  private final NDArray x1e7 = input("x1e7", 10_000_000);
  private final NDArray y1e7 = input("y1e7", 10_000_000);
  private final NDArray z1e7 = input("z1e7", 10_000_000);
  private final NDArray a64 = input("a64", 64, 64);
  private final NDArray b64 = input("b64", 64, 64);
  private final NDArray a1024 = input("a1024", 1024, 1024);
  private final NDArray b1024 = input("b1024", 1024, 1024);
  private final NDArray a2048 = input("a2048", 2048, 2048);

  /** By their names in Python. */
  Map<String, NDArray> inputs() {
    return inputs;
  }

  List<Row> table() {
    DeclarableOp softmax = OpRegistrator.getInstance().getOperation("softmax");
    NDArrayVector logits = new NDArrayVector(a1024);
    long[] down = {0};
    long[] across = {1};
    return List.of(intoNew("add, 16", () -> x16.add(y16), "x16 + y16"),
        intoNew("add, 1e4", () -> x1e4.add(y1e4), "x1e4 + y1e4"),
        addInto("add, 1e7, into an existing array", x1e7, y1e7, z1e7, "add(x1e7, y1e7, out=z1e7)"),
        intoNew("exp, 1e6", x1e6::exp, "np.exp(x1e6)", "x1e6.exp()"),
        intoNew("tanh, 1e6", x1e6::tanh, "np.tanh(x1e6)", "x1e6.tanh()"),
        intoNew("sum, 1e7", x1e7::sum, "x1e7.sum()"),
        intoNew("sum along axis 0, 2048²", () -> a2048.sum(down), "a2048.sum(0)"),
        intoNew("sum along axis 1, 2048²", () -> a2048.sum(across), "a2048.sum(1)"),
        intoNew("transposed copy, 2048²", this::transposedCopy, "a2048.T.copy()",
            "a2048.T.contiguous()"),
        intoNew("softmax, 1024²",
            () -> onlyResult(softmax, logits), "softmax(a1024)", "a1024.softmax(1)"),
        intoNew("argmax, 1e7", x1e7::argMax, "x1e7.argmax()"),
        intoNew("matmul, 64", () -> a64.mmul(b64), "a64 @ b64"),
        intoNew("matmul, 1024", () -> a1024.mmul(b1024), "a1024 @ b1024"),
        intoNew("sort, 1e6", this::sortedCopy, "np.sort(x1e6)", "x1e6.sort().values"));
  }

  /** The cost of a call, with next to no arithmetic and no allocation. */
  Row smallAdd() {
    return addInto("add, 16, into an existing array", x16, y16, z16, "add(x16, y16, out=z16)");
  }

  NDArray input(String name, long... shape) {
    NDArray array = NDArrayFactory.gaussian(shape, 0, 1, inputs.size());
    inputs.put(name, array);
    return array;
  }

  static Row intoNew(String name, Supplier<NDArray> op, String inBothPeers) {
    return intoNew(name, op, inBothPeers, inBothPeers);
  }

  /** Freeing the result is part of the work, as it is in Python. */
  static Row intoNew(String name, Supplier<NDArray> op, String numpy, String torch) {
    return new Row(
        name, () -> op.get().close(), op, Map.of("NumPy", numpy, "PyTorch", torch), false);
  }

  private static Row addInto(String name, NDArray left, NDArray right, NDArray sum, String python) {
    Operand x = Operand.of(left);
    Operand y = Operand.of(right);
    Operand z = Operand.of(sum);
    Runnable work = ()
        -> Operand.OPS.execPairwiseTransform(null, ADD, x.data(), x.shape(), null, y.data(),
            y.shape(), null, z.data(), z.shape(), null, null);
    return intoExisting(name, work, sum, python, python);
  }

  static Row intoExisting(String name, Runnable work, NDArray target, String numpy, String torch) {
    Supplier<NDArray> result = () -> {
      work.run();
      return target.dup();
    };
    return new Row(name, work, result, Map.of("NumPy", numpy, "PyTorch", torch), false);
  }

  private NDArray transposedCopy() {
    try (NDArray view = a2048.transpose()) {
      return view.dup();
    }
  }

  static NDArray onlyResult(DeclarableOp op, NDArrayVector arguments) {
    try (ResultSet results = op.evaluate(arguments)) {
      return results.at(0);
    }
  }

  private NDArray sortedCopy() {
    NDArray copy = x1e6.dup();
    try (LongPointer shape = copy.getShapeInfoAsVector()) {
      Operand.OPS.sort(null, copy.buffer(), shape, null, null, false);
    }
    return copy;
  }
}
