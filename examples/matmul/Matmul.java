import java.util.Arrays;
import org.infobind.FloatPointer;
import org.nd4j.nativeblas.Backend;
import org.nd4j.nativeblas.NativeOps;
import org.nd4j.nativeblas.OpaqueConstantShapeBuffer;
import org.nd4j.nativeblas.OpaqueContext;
import org.nd4j.nativeblas.OpaqueDataBuffer;

/** Multiplies two matrices with libnd4j, on a GPU if there is one, and checks the product. */
public final class Matmul {
  private static final int FLOAT32 = 5;
  private static final Backend BACKEND = Backend.load();
  private static final NativeOps OPS = BACKEND.checkedOps();

  /** A row-major matrix in libnd4j's memory. */
  private record Matrix(OpaqueDataBuffer data, OpaqueConstantShapeBuffer shape, int length)
      implements AutoCloseable {
    static Matrix of(int rows, int columns) {
      long[] extents = {rows, columns};
      long[] strides = {columns, 1};
      return new Matrix(OPS.allocateDataBuffer((long) rows * columns, FLOAT32, false),
          OPS.shapeBuffer(2, extents, strides, FLOAT32, 'c', 1, false), rows * columns);
    }

    void write(float[] values) {
      elements().put(values);
      OPS.dbTickHostWrite(data);
    }

    void read(float[] values) {
      OPS.dbSyncToPrimary(data);
      elements().get(values);
    }

    private FloatPointer elements() {
      return new FloatPointer(OPS.dbPrimaryBuffer(data)).capacity(length);
    }

    @Override
    public void close() {
      OPS.deleteDataBuffer(data);
      OPS.deleteConstantShapeBuffer(shape);
    }
  }

  private Matmul() {}

  public static void main(String[] args) {
    System.out.println("Back end: " + BACKEND.description());
    int rows = 2;
    int inner = 3;
    int columns = 2;
    float[] a = {1, 2, 3, 4, 5, 6};
    float[] b = {7, 8, 9, 10, 11, 12};

    float[] product = new float[rows * columns];
    try (Matrix left = Matrix.of(rows, inner); Matrix right = Matrix.of(inner, columns);
        Matrix result = Matrix.of(rows, columns)) {
      left.write(a);
      right.write(b);
      multiply(left, right, result);
      result.read(product);
    }

    float[] expected = new float[product.length];
    for (int i = 0; i < expected.length; i++) {
      for (int k = 0; k < inner; k++)
        expected[i] += a[i / columns * inner + k] * b[k * columns + i % columns];
    }
    System.out.println(
        Arrays.toString(a) + " x " + Arrays.toString(b) + " = " + Arrays.toString(product));
    if (!Arrays.equals(product, expected))
      throw new AssertionError("expected " + Arrays.toString(expected));
    System.out.println("The product is correct.");
  }

  private static void multiply(Matrix left, Matrix right, Matrix result) {
    OpaqueContext context = OPS.createGraphContext(1);
    try {
      OPS.setGraphContextInputBuffer(
          context, 0, left.data, OPS.getConstantShapeBufferPrimary(left.shape), null);
      OPS.setGraphContextInputBuffer(
          context, 1, right.data, OPS.getConstantShapeBufferPrimary(right.shape), null);
      OPS.setGraphContextOutputBuffer(
          context, 0, result.data, OPS.getConstantShapeBufferPrimary(result.shape), null);
      OPS.execCustomOp2(null, hashOf("matmul"), context);
    } finally {
      OPS.deleteGraphContext(context);
    }
  }

  /** Finds an op among the library's "name:hash:...;" records. */
  private static long hashOf(String op) {
    for (String record : OPS.getAllCustomOps().split(";")) {
      String[] fields = record.split(":");
      if (fields[0].equals(op)) return Long.parseLong(fields[1]);
    }
    throw new IllegalArgumentException("no op is called " + op);
  }
}
