import static org.infobind.openblas.OpenBlas.*;
import static org.nd4j.nativeblas.Nd4jCpu.*;

import java.util.Arrays;
import java.util.List;
import org.infobind.FloatPointer;
import org.infobind.PointerScope;
import org.nd4j.nativeblas.OpaqueContext;

/** Times matmul beside a direct call of the same OpenBLAS, on the same three arrays. */
final class AgainstOpenBlas {
  private static final int[] SIDES = {64, 256, 1024};

  private AgainstOpenBlas() {}

  @SuppressWarnings("try")
  static void print(int threads) {
    openblas_set_num_threads(threads);
    double[][] seconds;
    // The scope keeps alive the arrays whose bare addresses the contenders hold.
    try (PointerScope arrays = new PointerScope()) {
      seconds = Contender.race(
          Arrays.stream(SIDES).mapToObj(AgainstOpenBlas::contenders).toList(), threads);
    }
    Table.printHeader("Into an existing array", List.of("libnd4j", "cblas_sgemm", "Ratio"));
    for (int row = 0; row < SIDES.length; row++) {
      double ours = seconds[row][0];
      double direct = seconds[row][1];
      Table.printRow("matmul, " + SIDES[row],
          List.of(
              Table.microseconds(ours), Table.microseconds(direct), Table.decimal(ours / direct)));
    }
  }

  private static List<Contender> contenders(int side) {
    long[] shape = {side, side};
    Operand a = Operand.of(NDArrayFactory.gaussian(shape, 0, 1, 1));
    Operand b = Operand.of(NDArrayFactory.gaussian(shape, 0, 1, 2));
    Operand c = Operand.of(NDArrayFactory.zeros(shape));
    Runnable ours = throughNativeOps(a, b, c);
    Runnable direct = throughCblas(side, a, b, c);

    ours.run();
    NDArray product = c.array().dup();
    direct.run();
    if (!product.equalsTo(c.array(), 1e-3))
      throw new IllegalStateException("libnd4j disagrees with OpenBLAS");
    return List.of(Contender.of(ours), Contender.of(direct));
  }

  private static Runnable throughNativeOps(Operand a, Operand b, Operand c) {
    long matmul = OpRegistrator.getInstance().getOperation("matmul").getOpHash();
    OpaqueContext context = Operand.OPS.createGraphContext(0);
    Operand.OPS.setGraphContextInputBuffer(context, 0, a.data(), a.shape(), null);
    Operand.OPS.setGraphContextInputBuffer(context, 1, b.data(), b.shape(), null);
    Operand.OPS.setGraphContextOutputBuffer(context, 0, c.data(), c.shape(), null);
    return () -> Operand.OPS.execCustomOp2(null, matmul, context);
  }

  private static Runnable throughCblas(int side, Operand a, Operand b, Operand c) {
    FloatPointer left = new FloatPointer(a.array().buffer());
    FloatPointer right = new FloatPointer(b.array().buffer());
    FloatPointer result = new FloatPointer(c.array().buffer());
    return ()
               -> cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, side, side, side, 1, left,
                   side, right, side, 0, result, side);
  }
}
