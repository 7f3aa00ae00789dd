import static org.junit.jupiter.api.Assertions.*;
import static org.nd4j.nativeblas.Nd4jCpu.*;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.nd4j.nativeblas.Nd4jCpu;

class Nd4jArrayTest {
  private static NDArray matrix() {
    return NDArrayFactory.create(new long[] {2, 2}, new double[] {1, 2, 3, 4});
  }

  @Test
  void arraysHaveOperatorsSlicesAndText() {
    NDArray matrix = matrix();
    assertEquals("[[2. 3.]\n [4. 5.]]", matrix.add(1).toString());
    IndicesList column = new IndicesList();
    column.push_back(NDIndex.all());
    column.push_back(NDIndex.point(1));
    matrix.subarray(column).assign(0);
    assertIterableEquals(List.of(1.0, 0.0, 3.0, 0.0), matrix.asDoubleVector());
  }

  @Test
  void aLongScalarKeepsEveryBit() {
    long odd = (1L << 60) + 1;
    NDArray x = NDArrayFactory.valueOf(new long[] {1}, 3, INT64);
    assertEquals(
        List.of(3 + odd, 3 - odd, 3 * odd, 2L, odd + 3, odd - 3, odd * 3, odd / 3, odd, odd),
        Stream
            .of(x.add(odd), x.subtract(odd), x.multiply(odd), x.multiply(odd - 1).divide(odd),
                add(odd, x), subtract(odd, x), multiply(odd, x), divide(odd, x),
                NDArrayFactory.valueOf(new long[] {1}, odd, INT64),
                NDArrayFactory.scalar(odd, INT64))
            .map(array -> array.getLong(0))
            .toList());
    assertEquals(3 * odd - 1, x.multiplyPut(odd).addPut(odd).subtractPut(odd + 1).getLong(0));
    assertEquals(2, x.dividePut(odd).getLong(0));
    x.assign(odd);
    assertEquals(odd, x.getLong(0));
  }

  @Test
  void aCustomOpRunsInAContext() {
    Context context = new Context();
    context.setInputArray(0, matrix());
    context.setInputArray(1, matrix());
    OpRegistrator.getInstance().getOperation("matmul").execute(context);
    assertTrue(context.outputArray(0).equalsTo(matrix().mmul(matrix())));
  }

  @Test
  void badInputThrowsWithItsShapes() {
    NDArray vector = NDArrayFactory.zeros(new long[] {3});
    String message = assertThrows(RuntimeException.class, () -> matrix().add(vector)).getMessage();
    assertTrue(message.contains("[2, 2]") && message.contains("[3]"), message);
  }

  /** Whatever is bound becomes API, so a new class must be a choice. */
  @Test
  void onlyThePublicClassesAreBound() {
    List<String> bound = Arrays.stream(Nd4jCpu.class.getDeclaredClasses())
                             .map(Class::getSimpleName)
                             .filter(name -> !name.endsWith("$"))
                             .sorted()
                             .toList();
    assertEquals(
        List.of("ArgumentsList", "BoolVector", "BooleanOp", "BroadcastableOp", "Context",
            "ContextPrototype", "DeclarableCustomOp", "DeclarableOp", "DeclarableReductionOp",
            "DoubleVector", "Graph", "GraphBuilder", "GraphState", "IndicesList", "LongLongVector",
            "NDArray", "NDArrayFactory", "NDArrayList", "NDArrayVector", "NDIndex", "OpArgsHolder",
            "OpRegistrator", "ResultSet", "ResultWrapper", "ShapeList", "Stash", "StringNDArrayMap",
            "StringVector", "UByteVector", "Variable", "VariableSpace", "VariablesSet"),
        bound);
  }

  @Test
  void theExampleLearns() {
    Spirals.Score score = Spirals.train();
    assertTrue(score.loss() < 0.1 && score.accuracy() > 0.97, score.toString());
  }
}
