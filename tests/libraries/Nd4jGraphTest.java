import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.infobind.*;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nd4j.array.*;
import org.nd4j.nativeblas.*;

/** Graphs, in whichever back end is chosen. */
class Nd4jGraphTest {
  private final Backend backend = Backend.load();
  private final NDArrayFactory arrays = new NDArrayFactory(backend);

  /** Doubles x until its sum is 100 or more. */
  private GraphBuilder doubling() {
    GraphBuilder graph = arrays.graphBuilder();
    graph.placeholder("x", DataType.FLOAT32, -1);
    graph.constant("limit", arrays.scalar(100, DataType.FLOAT32));
    graph.node("start", "enter", "x").setIArguments(1);
    graph.node("now", "merge", "start", "next");
    graph.node("sum", "Sum", "now");
    graph.node("small", "less", "sum", "limit");
    graph.node("fork", "switch", "now", "small");
    graph.node("doubled", "add", "fork:1", "fork:1");
    graph.node("next", "next_iteration", "doubled");
    graph.node("résultat", "exit", "fork");
    return graph;
  }

  @Test
  void buildsSavesLoadsAndRuns(@TempDir Path folder) {
    GraphBuilder builder = doubling();
    builder.node("capped", "relu", "résultat").setTArguments(50);
    builder.node("total", "reduce_sum", "capped").setBArguments(true);
    builder.save(folder.resolve("graph.fb"));
    Map<String, NDArray> inputs = Map.of("x", arrays.linspace(1, 2, 2));
    try (Graph built = builder.build();
        Graph loaded = arrays.loadGraph(folder.resolve("graph.fb"), "résultat", "limit")) {
      assertEquals(List.of("x"), loaded.inputNames());
      assertEquals("{total=[192.]}", built.execute(inputs).toString());
      assertEquals("{résultat=[ 64. 128.], limit=100.0}", loaded.execute(inputs).toString());
    }
  }

  @Test
  void saysWhatIsWrong() {
    Graph graph = doubling().build();
    Map<String, NDArray> zeros = Map.of("x", arrays.zeros(1));
    assertEquals("no value was given for placeholder 'x' (id 1)",
        assertThrows(Nd4jException.class, () -> graph.execute(Map.of())).getMessage());
    String endless = assertThrows(Nd4jException.class, () -> graph.execute(zeros, 3)).getMessage();
    assertTrue(endless.endsWith("limit of 3 turns"), endless);
    graph.close();
    assertThrows(IllegalStateException.class, () -> graph.execute(zeros));
    assertThrows(IllegalArgumentException.class, () -> doubling().node("y", "add", "a\nb"));
  }

  @Test
  void runsAStoredGraphThroughNativeOps(@TempDir Path folder) throws IOException {
    NativeOps ops = backend.checkedOps();
    doubling().save(folder.resolve("graph.fb"));
    try (BytePointer file = new BytePointer(Files.readAllBytes(folder.resolve("graph.fb")));
        FloatPointer x = new FloatPointer(new float[] {30});
        LongPointer shape = new LongPointer(1, 1, 1, 1 << 13, 1, 'c')) {
      assertThrows(Nd4jException.class, () -> ops.registerGraphChecked(null, 1, file, 64, -1));
      ops.registerGraph(null, 1, file);
      OpaqueVariablesSet outputs =
          ops.executeStoredGraph(null, 1, new PointerPointer<>(1).put(0, x),
              new PointerPointer<>(1).put(0, shape), new int[] {1}, 1);
      ops.unregisterGraph(null, 1);
      OpaqueVariable result = ops.getVariable(outputs, 0);
      assertEquals("résultat", ops.getVariableName(result));
      assertEquals(120, new FloatPointer(ops.getVariableBuffer(result)).get());
      ops.deleteVariablesSet(outputs);
    }
  }
}
