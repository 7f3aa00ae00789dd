import static org.infobind.openblas.OpenBlas.*;
import static org.nd4j.nativeblas.Nd4jCpu.*;

import java.util.List;
import org.infobind.FloatPointer;
import org.infobind.PointerScope;
import org.nd4j.nativeblas.OpaqueContext;

/** Times matmul beside a direct call of the same OpenBLAS, on the same three arrays. */
final class AgainstOpenBlas {
  /** The left operand's leading axes are the rows of the direct call. */
  private record Product(String name, long[] left, int columns) {
    static Product square(int side) {
      return new Product("matmul, " + side, new long[] {side, side}, side);
    }
  }

  private static final List<Product> PRODUCTS = List.of(Product.square(64), Product.square(256),
      Product.square(1024), new Product("[1, 768] x [768, 3072]", new long[] {1, 768}, 3072),
      new Product("[1, 4096] x [4096, 4096]", new long[] {1, 4096}, 4096),
      new Product("[64, 1, 1024] x [1024, 1024]", new long[] {64, 1, 1024}, 1024));

  private AgainstOpenBlas() {}

  @SuppressWarnings("try")
  static void print(int threads) {
    openblas_set_num_threads(threads);
    double[][] seconds;
    // The scope keeps alive the arrays whose bare addresses the contenders hold.
    try (PointerScope arrays = new PointerScope()) {
      seconds =
          Contender.race(PRODUCTS.stream().map(AgainstOpenBlas::contenders).toList(), threads);
    }
    Table.printHeader("Into an existing array", List.of("libnd4j", "OpenBLAS", "Ratio"));
    for (int row = 0; row < PRODUCTS.size(); row++) {
      double ours = seconds[row][0];
      double direct = seconds[row][1];
      Table.printRow(PRODUCTS.get(row).name,
          List.of(
              Table.microseconds(ours), Table.microseconds(direct), Table.decimal(ours / direct)));
    }
  }

  private static List<Contender> contenders(Product product) {
    Operand a = Operand.of(NDArrayFactory.gaussian(product.left, 0, 1, 1));
    Operand b = Operand.of(
        NDArrayFactory.gaussian(new long[] {a.array().sizeAt(-1), product.columns}, 0, 1, 2));
    Operand c = Operand.of(a.array().mmul(b.array()));
    Runnable ours = throughNativeOps(a, b, c);
    Runnable direct = throughCblas(a, b, c);

    c.array().assign(0);
    ours.run();
    NDArray result = c.array().dup();
    direct.run();
    if (!result.equalsTo(c.array(), 1e-3))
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

  private static Runnable throughCblas(Operand a, Operand b, Operand c) {
    int inner = (int) b.array().sizeAt(0);
    int columns = (int) b.array().sizeAt(1);
    int rows = (int) a.array().lengthOf() / inner;
    FloatPointer left = new FloatPointer(a.array().buffer());
    FloatPointer right = new FloatPointer(b.array().buffer());
    FloatPointer result = new FloatPointer(c.array().buffer());
    if (rows == 1)
      return ()
                 -> cblas_sgemv(CblasRowMajor, CblasTrans, inner, columns, 1, right, columns, left,
                     1, 0, result, 1);
    return ()
               -> cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, rows, columns, inner, 1,
                   left, inner, right, columns, 0, result, columns);
  }
}
