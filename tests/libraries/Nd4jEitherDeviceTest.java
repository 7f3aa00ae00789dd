import static org.junit.jupiter.api.Assertions.*;

import java.nio.file.Path;
import java.util.List;
import org.infobind.Pointer;
import org.infobind.PointerScope;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nd4j.array.*;
import org.nd4j.nativeblas.Backend;
import org.nd4j.nativeblas.Nd4jException;

/** org.nd4j.array, in whichever back end is chosen. */
class Nd4jEitherDeviceTest {
  private static final long ODD = (1L << 60) + 1;
  private static final long[] PAIR = {2};

  private final NDArrayFactory arrays = new NDArrayFactory(Backend.load());

  private NDArray matrix() {
    return arrays.create(new long[] {2, -1}, 1f, 2f, 3f, 4f, 5f, 6f);
  }

  private static void assertHolds(NDArray array, double... values) {
    assertArrayEquals(values, array.toDoubleArray(), 1e-6);
  }

  @Test
  void takesAndGivesEachKindOfJavaArray() {
    List<NDArray> made = List.of(arrays.create(PAIR, 0.1f, -2f), arrays.create(PAIR, 0.1, -2.0),
        arrays.create(PAIR, 1, Integer.MIN_VALUE), arrays.create(PAIR, 1L, ODD),
        arrays.create(PAIR, (byte) 1, (byte) -128), arrays.create(PAIR, true, false));
    assertEquals("[FLOAT32, DOUBLE, INT32, INT64, INT8, BOOL]",
        made.stream().map(NDArray::dataType).toList().toString());
    assertArrayEquals(new float[] {0.1f, -2f}, made.get(0).toFloatArray());
    assertArrayEquals(new double[] {0.1, -2}, made.get(1).toDoubleArray());
    assertArrayEquals(new int[] {1, Integer.MIN_VALUE}, made.get(2).toIntArray());
    assertArrayEquals(new long[] {1, ODD}, made.get(3).toLongArray());
    assertArrayEquals(new byte[] {1, -128}, made.get(4).toByteArray());
    assertArrayEquals(new boolean[] {true, false}, made.get(5).toBooleanArray());
    assertArrayEquals(
        new int[] {1, 4, 2, 5, 3, 6}, matrix().cast(DataType.HALF).transpose().toIntArray());
    assertArrayEquals(new float[0], arrays.create(new long[] {0, 3}, new float[0]).toFloatArray());
  }

  @Test
  void makesValuesAndSeededNoise(@TempDir Path folder) {
    assertEquals("[[0. 0.]]", arrays.zeros(1, 2).toString());
    assertHolds(arrays.linspace(1, 2, 3), 1, 1.5, 2);
    assertHolds(arrays.scalar(0.5, DataType.BFLOAT16), 0.5);
    long[] many = {2000};
    assertEquals(3, arrays.uniform(many, 2, 4, 1).mean().getDouble(0), 0.05);
    NDArray noise = arrays.gaussian(many, 5, 2, 1);
    assertEquals(5, noise.mean().getDouble(0), 0.2);
    noise.toNpyFile(folder.resolve("noise.npy"));
    assertTrue(arrays.fromNpyFile(folder.resolve("noise.npy")).equalsTo(noise, 0));
    assertFalse(arrays.gaussian(many, 5, 2, 2).equalsTo(noise, 0.1));
  }

  @Test
  void viewsShareElements() {
    NDArray x = matrix();
    assertArrayEquals(new long[] {3, 1, 2}, x.reshape(1, 2, 3).permute(2, 0, 1).shape());
    assertEquals(List.of(1L, 2L), List.of(x.dup().strideAt(-1), x.dup('f').strideAt(-1)));
    x.subarray(NDIndex.all(), NDIndex.point(-1)).assign(0);
    x.get(1).putDouble(0, 0.5);
    x.transpose().putLong(2, 9);
    assertHolds(x, 1, 9, 0, 0.5, 5, 0);
    assertHolds(x.subarray(NDIndex.reversed(), NDIndex.interval(0, 2)), 0.5, 5, 1, 9);
    assertHolds(x.get(0).broadcastTo(2, 3).sum(0), 2, 18, 0);
  }

  @Test
  void computes() {
    NDArray x = arrays.create(PAIR, 4f, 9f);
    NDArray y = arrays.create(PAIR, 2f, -3f);
    assertHolds(x.add(y).multiply(y).subtract(x).divide(y), 4, 9);
    assertHolds(x.add(0.5).multiply(2.0).subtract(1.5).divide(0.5), 15, 35);
    assertHolds(y.subtractFrom(0.5).divideInto(10.5), -7, 3);
    assertHolds(x.dup().addPut(y).multiplyPut(y).subtractPut(x).dividePut(y), 4, 9);
    assertHolds(
        y.dup().assign(x).addPut(0.5).multiplyPut(2.0).subtractPut(1.5).dividePut(0.5), 15, 35);
    assertHolds(x.negate().abs().sqrt(), 2, 3);
    assertHolds(y.exp().log(), 2, -3);
    assertHolds(y.tanh(), Math.tanh(2), Math.tanh(-3));
    assertHolds(y.sigmoid(), 1 / (1 + Math.exp(-2)), 1 / (1 + Math.exp(3)));
    NDArray z = arrays.create(new long[] {3}, 1, 2, 3);
    assertHolds(matrix().get(0).eq(z.get(1)), 0, 1, 0);
    assertHolds(z.gt(z.get(1)), 0, 0, 1);
    assertHolds(z.lt(z.get(1)), 1, 0, 0);
    assertHolds(matrix().mmul(z), 14, 32);
    assertHolds(matrix().max(1).subtract(matrix().min()), 2, 5);
    assertHolds(matrix().argMax(0), 1, 1, 1);
    assertArrayEquals(new long[] {2, 1}, matrix().mean(new long[] {1}, true).shape());
  }

  @Test
  void aLongScalarKeepsEveryBit() {
    NDArray x = arrays.scalar(3, DataType.INT64);
    assertEquals(3 * ODD - 1, x.multiply(ODD).add(ODD).subtract(ODD + 1).getLong(0));
    assertEquals(2, x.multiply(ODD - 1).divide(ODD).getLong(0));
    assertEquals(ODD - 3, x.subtractFrom(ODD).getLong(0));
    assertEquals(ODD / 3, x.divideInto(ODD).getLong(0));
    assertEquals(2, x.multiplyPut(ODD).addPut(ODD).subtractPut(ODD + 1).dividePut(ODD).getLong(0));
    assertEquals(ODD, arrays.scalar(ODD, DataType.INT64).getLong(0));
  }

  @Test
  void runsCustomOps() {
    List<NDArray> top =
        arrays.op("top_k").withIArguments(2).withBArguments(false).evaluate(matrix());
    assertHolds(top.get(0), 2, 3, 5, 6);
    assertHolds(top.get(1), 1, 2, 1, 2);
    NDArray sum = arrays.valueOf(PAIR, 100.0, DataType.FLOAT32);
    arrays.op("matmul").withTArguments(2, 1).execute(
        List.of(matrix(), matrix().get(0)), List.of(sum));
    assertHolds(sum, 128, 164);
  }

  @Test
  void mistakesThrow() {
    NDArray x = matrix();
    String message = assertThrows(Nd4jException.class, () -> x.add(x.transpose())).getMessage();
    assertTrue(message.contains("[2, 3]") && message.contains("[3, 2]"), message);
    assertThrows(Nd4jException.class, () -> arrays.create(PAIR, 1f));
    assertThrows(Nd4jException.class, () -> arrays.op("matmull"));
    assertThrows(NullPointerException.class, () -> arrays.zeros((long[]) null));
    assertThrows(NullPointerException.class, () -> x.add(null));
    x.close();
    assertThrows(IllegalStateException.class, x::sum);
    assertThrows(IllegalStateException.class, () -> matrix().add(x));
    assertThrows(IllegalStateException.class, () -> arrays.op("relu").evaluate(x));
  }

  @Test
  @SuppressWarnings("try")
  void elementsCountOnceForAsLongAsAnyViewLives() {
    long megabytes = countedMegabytes();
    NDArray kept;
    try (PointerScope scope = new PointerScope()) {
      NDArray x = arrays.zeros(new long[] {512, 512}, DataType.DOUBLE);
      kept = x.reshape(-1).retainReference();
      x.transpose().get(0);
      assertEquals(megabytes + 2, countedMegabytes());
      NDArray copy = x.transpose().reshape(-1);
      assertEquals(megabytes + 4, countedMegabytes());
      copy.close();
      assertEquals(megabytes + 2, countedMegabytes());
    }
    assertEquals(megabytes + 2, countedMegabytes());
    assertEquals(0, kept.getDouble(7));
    kept.close();
    assertEquals(megabytes, countedMegabytes());
  }

  /** Rounded, since the other tests' small arrays may be collected at any time. */
  private static long countedMegabytes() {
    return Math.round(Pointer.totalBytes() / 1048576.0);
  }
}
