import static org.junit.jupiter.api.Assertions.*;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.infobind.*;
import org.junit.jupiter.api.Test;
import org.nd4j.nativeblas.*;

class Nd4jCpuTest {
  private static final int FLOAT32 = 5;
  private static final long FLOAT32_FLAG = 1 << 13;
  private static final int ADD = 0;
  private static final int SUM = 0;

  private final Nd4jCpu ops = new Nd4jCpu();

  private static long[] vectorShape(long length) {
    return new long[] {1, length, 1, FLOAT32_FLAG, 1, 'c'};
  }

  private OpaqueDataBuffer wrap(FloatPointer values) {
    return ops.dbCreateExternalDataBuffer(values.capacity(), FLOAT32, values, null);
  }

  @Test
  void addsAndSums() {
    try (FloatPointer x = new FloatPointer(1, 2, 3); FloatPointer total = new FloatPointer(1L)) {
      OpaqueDataBuffer vector = wrap(x);
      OpaqueDataBuffer scalar = wrap(total);
      long[] shape = vectorShape(3);
      ops.execPairwiseTransform(
          null, ADD, vector, shape, null, vector, shape, null, vector, shape, null, null);
      ops.execReduceSame(null, SUM, vector, shape, null, null, scalar, vectorShape(1), null);
      assertEquals(Nd4jCpu.ND4J_STATUS_OK, ops.lastErrorCode());
      assertEquals(12, total.get());

      ops.execReduceSame(
          null, SUM, vector, vectorShape(4), null, null, scalar, vectorShape(1), null);
      assertNotEquals(Nd4jCpu.ND4J_STATUS_OK, ops.lastErrorCode());
      assertFalse(ops.lastErrorMessage().isEmpty());
      ops.deleteDataBuffer(vector);
      ops.deleteDataBuffer(scalar);
      assertThrows(IllegalStateException.class, () -> ops.dbPrimaryBuffer(vector));
      assertThrows(IllegalStateException.class, () -> ops.deleteDataBuffer(vector));
    }
  }

  @Test
  void aFailureStaysUntilItsMessageIsRead() {
    ops.dbClose(null);
    ops.setOmpNumThreads(ops.ompGetMaxThreads());
    assertEquals(Nd4jCpu.ND4J_STATUS_BAD_INPUT, new Nd4jCpu().lastErrorCode());
    assertEquals(0, CompletableFuture.supplyAsync(ops::lastErrorCode).join());
    assertEquals("dbClose: the buffer is null", ops.lastErrorMessage());
    assertEquals(Nd4jCpu.ND4J_STATUS_OK, ops.lastErrorCode());
  }

  @Test
  void checkedCallsThrowTheirOwnFailureAndNoOther() {
    NativeOps checked = Backend.load().checkedOps();
    ops.dbClose(null);
    checked.deleteDataBuffer(checked.allocateDataBuffer(1, FLOAT32, true));
    assertEquals("allocateDataBuffer: the element count is negative: -1",
        assertThrows(Nd4jException.class, () -> checked.allocateDataBuffer(-1, FLOAT32, true))
            .getMessage());
    assertThrows(Nd4jException.class, () -> checked.dbClose(null));
    assertEquals(Nd4jCpu.ND4J_STATUS_BAD_INPUT, checked.lastErrorCode());
    assertEquals("dbClose: the buffer is null", checked.lastErrorMessage());
    FloatPointer closed = new FloatPointer(1L);
    closed.close();
    assertThrows(IllegalStateException.class, () -> checked.freeHost(closed));
  }

  @Test
  void multipliesMatrices() {
    assertDoesNotThrow(() -> Matmul.main(new String[0]));
  }

  private static List<String> functionsOf(Class<?> type) {
    return Arrays.stream(type.getDeclaredMethods())
        .filter(m -> Modifier.isPublic(m.getModifiers()) && !Modifier.isStatic(m.getModifiers()))
        .map(Method::getName)
        .distinct()
        .sorted()
        .toList();
  }

  @Test
  void theSharedInterfaceHasEveryFunction() {
    assertEquals(functionsOf(Nd4jCpu.class), functionsOf(NativeOps.class));
  }

  @Test
  void isChosenWhenTheCudaJarIsAbsent() {
    Backend backend = Backend.load();
    assertEquals("cpu", backend.name());
    assertInstanceOf(Nd4jCpu.class, backend.ops());
    assertTrue(backend.description().contains("Nd4jCuda is not on the class path"));
    assertThrows(IllegalStateException.class, () -> Backend.load("cuda"));
    assertThrows(IllegalArgumentException.class, () -> Backend.load("gpu"));
  }

  @Test
  void bindsPointercast() {
    assertEquals(256, Nd4jCpu.CUDA_BLOCK_SIZE);
    assertEquals(119, Nd4jCpu.ND4J_STATUS_MAYBE);
  }
}
