import static org.junit.jupiter.api.Assertions.*;
import static org.tensorflow.internal.c_api.global.tensorflow.*;

import org.infobind.BytePointer;
import org.infobind.Pointer;
import org.infobind.PointerScope;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tensorflow.internal.c_api.*;
import org.tensorflow.internal.c_api.global.tensorflow;

@SuppressWarnings("try")
class TensorFlowShapesTest {
  @BeforeEach
  void noHandleIsLeft() {
    Garbage.collect();
    assertEquals(0, live_handles());
  }

  private static void makeEveryHandle() {
    TF_Status status = TF_Status.newStatus();
    TF_Buffer.newBuffer();
    TF_ImportGraphDefOptions.newImportGraphDefOptions();
    TF_Session.newSession(TF_Graph.newGraph(), TF_SessionOptions.newSessionOptions(), status);
    TFE_Op.newOp(
        TFE_Context.newContext(TFE_ContextOptions.newContextOptions(), status), "a", status);
    TFE_TensorHandle.newTensor(TF_Tensor.allocateTensor(0, new long[0], 0), status);
  }

  @Test
  void theBaseClassesFreeTheirHandles() {
    try (PointerScope scope = new PointerScope()) {
      makeEveryHandle();
      assertEquals(11, live_handles());
    }
    assertEquals(0, live_handles());
    makeEveryHandle();
    noHandleIsLeft();
  }

  @Test
  void aContextOutlivesItsOperations() {
    TFE_Context context = TFE_Context.newContext(null, null);
    TFE_Op op = TFE_Op.newOp(context, "a", null);
    context.close();
    assertEquals(2, live_handles());
    op.close();
    assertEquals(0, live_handles());
  }

  @Test
  void aFailedStatusThrows() {
    TF_Status status = TF_Status.newStatus().code(TF_UNKNOWN);
    assertEquals("it failed",
        assertThrows(IllegalStateException.class, status::throwExceptionIfNotOK).getMessage());
  }

  @Test
  void javaTextGivesMembersTheirAccessors() {
    TF_Buffer buffer = TF_Buffer.newBuffer().data(new BytePointer("kept"));
    Garbage.collect();
    assertEquals("kept", new BytePointer(buffer.data()).getString());
    TF_Graph graph = TF_Graph.newGraph();
    assertEquals("Graph".length() + 1, graph.graph().id());
    assertEquals("ShapeRefiner".length() + 1, graph.refiner().id());
    assertEquals(Reflection.set("()"), Reflection.overloads(TF_Graph.class, "graph"));
    assertEquals("EagerContext".length() + 1, new TFE_Context().context().id());
    assertEquals("EagerOperation".length() + 1, new TFE_Op().operation().id());
    assertEquals("Node".length() + 1, new TF_Operation(new BytePointer(8)).node().id());
  }

  @Test
  void purifiedClassesHaveOnlyTheCast() throws ReflectiveOperationException {
    assertEquals(1, TF_Operation.class.getConstructors().length);
    assertEquals(1, TF_WhileParams.class.getConstructors().length);
    for (String metric :
        new String[] {"Counter", "Sampler", "IntGauge", "StringGauge", "BoolGauge"}) {
      String prefix = "org.tensorflow.internal.c_api.TFE_Monitoring" + metric;
      for (String suffix : new String[] {"Cell", "0", "1", "2"}) {
        assertEquals(1, Class.forName(prefix + suffix).getConstructors().length);
      }
      Class<?> type = Class.forName(prefix + "Cell");
      Object cell = type.getMethod("cell").invoke(
          type.getConstructor(Pointer.class).newInstance(new BytePointer(8)));
      assertEquals(metric + "Cell", cell.getClass().getSimpleName());
      assertEquals(Reflection.set("()"), Reflection.overloads(type, "cell"));
    }
  }

  @Test
  void aSignatureSkipsOneOverload() {
    assertEquals(Reflection.set("(TF_Tensor, TF_Status)"),
        Reflection.overloads(tensorflow.class, "TFE_NewTensorHandle"));
    assertEquals(Reflection.set(),
        Reflection.overloads(tensorflow.class, "TF_ShapeInferenceContextDimValueKnown"));
  }
}
