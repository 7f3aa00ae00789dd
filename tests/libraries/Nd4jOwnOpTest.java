import static org.junit.jupiter.api.Assertions.*;
import static org.nd4j.nativeblas.Nd4jCpu.*;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.IntStream;
import org.infobind.*;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.nd4j.nativeblas.Backend;
import org.nd4j.nativeblas.Nd4jCpu;
import org.nd4j.nativeblas.ResultWrapperAbstraction;

/** The generated graph classes, and ops that are written in Java. */
class Nd4jOwnOpTest {
  private static final OpRegistrator OPS = OpRegistrator.getInstance();
  private static final RuntimeException REFUSAL = new ArithmeticException("a negative value");

  private static final class Root extends DeclarableCustomOp {
    Root() {
      super("java_root", 1, 1);
    }

    @Override
    public void calculateOutputShape(ShapeList inputs, ContextPrototype block, ShapeList outputs) {
      outputs.push_back(inputs.dataTypeAt(0), inputs.at(0));
    }

    @Override
    public void validateAndExecute(Context block) {
      try (NDArray x = block.inputArray(0); NDArray z = block.outputArray(0)) {
        for (long i = 0; i < x.lengthOf(); i++) {
          if (x.getDouble(i) < 0) throw REFUSAL;
          z.putDouble(i, Math.sqrt(x.getDouble(i)));
        }
      }
    }
  }

  /** The registry has to keep the op from both the scope and the collector. */
  @BeforeAll
  @SuppressWarnings("try")
  static void register() {
    try (PointerScope scope = new PointerScope()) {
      OPS.registerOperation(new Root());
    }
    System.gc();
  }

  private static Graph rootOfDouble() {
    GraphBuilder builder = new GraphBuilder();
    builder.placeholder("x", FLOAT32);
    builder.node("doubled", "add", new StringVector("x", "x"));
    builder.node("root", "java_root", new StringVector("doubled"));
    BytePointer file = builder.toFlatBuffer();
    return Graph.fromFlatBuffer(file, file.limit());
  }

  private static VariablesSet run(Graph graph, double x) {
    VariableSpace space = new VariableSpace();
    space.putVariable("x", NDArrayFactory.scalar(x));
    return graph.execute(space);
  }

  @Test
  void aJavaOpRunsInAGraphOnManyThreads() {
    Graph graph = rootOfDouble();
    IntStream.range(0, 200).parallel().forEach(
        i -> assertEquals(i, run(graph, i * i / 2.0).at("root").getNDArray().getDouble(0)));
  }

  @Test
  void itsExceptionReachesTheCaller() {
    assertSame(REFUSAL, assertThrows(RuntimeException.class, () -> run(rootOfDouble(), -1)));
  }

  @Test
  void theArrayClassesFindItToo() {
    var arrays = new org.nd4j.array.NDArrayFactory(Backend.load("cpu"));
    var builder = arrays.graphBuilder();
    builder.constant("x", arrays.linspace(4, 9, 2));
    builder.node("root", "java_root", "x");
    assertEquals("{root=[2. 3.]}", builder.build().execute(Map.of()).toString());
  }

  @Test
  void aJavaPredicateEndsALoopOfScopes() {
    OPS.registerOperation(new BooleanOp("java_is_large", 1) {
      @Override
      public boolean verify(Context block) {
        return block.inputArray(0).getDouble(0) > 3;
      }
    });
    ArgumentsList input = new ArgumentsList();
    input.push_back(0, 0);
    Nd4jCpu nativeOps = new Nd4jCpu();
    Pointer handle = nativeOps.getGraphState(1);
    GraphState state = new GraphState(handle);
    state.registerScope(1);
    state.registerScope(2);
    state.attachOpToScope(1, 1, OPS.getOperation("java_is_large"), input);
    state.attachOpToScope(2, 1, OPS.getOperation("java_root"), input);
    NDArrayVector start = new NDArrayVector(NDArrayFactory.scalar(256.0));
    assertEquals(2, state.execute(GraphState.WHILE, new long[] {1, 2}, start).at(0).getDouble(0));
    nativeOps.deleteGraphState(handle);
  }

  @Test
  void aResultWrapperHasNd4jsSuperclass() {
    try (ResultWrapperAbstraction result = new ResultWrapper(7, run(rootOfDouble(), 8))) {
      byte[] bytes = new byte[(int) result.size()];
      new BytePointer(result.pointer()).get(bytes);
      assertTrue(new String(bytes, StandardCharsets.ISO_8859_1).contains("root"));
    }
  }
}
