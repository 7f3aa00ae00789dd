import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;
import org.nd4j.nativeblas.*;

/** Runs with any GPU hidden. */
class Nd4jCudaTest {
  private final NativeOps ops = new Nd4jCuda();

  @Test
  void saysWhyThereIsNoBuffer() {
    assertNull(ops.allocateDataBuffer(4, 5, true));
    assertEquals(Nd4jCuda.ND4J_STATUS_KERNEL_FAILURE, ops.lastErrorCode());
    assertTrue(ops.lastErrorMessage().startsWith("allocateDataBuffer: cannot use a GPU: "));
  }

  @Test
  void listsItsOpsWithNoDevice() {
    assertTrue(ops.getAllCustomOps().contains("matmul:-273014250715117663:"));
  }

  @Test
  void choosingNamesWhatEachBackEndLacks() {
    String message = assertThrows(IllegalStateException.class, Backend::load).getMessage();
    assertTrue(message.contains("cannot use a GPU"), message);
    assertTrue(message.contains("Nd4jCpu is not on the class path"), message);
  }
}
