import static org.junit.jupiter.api.Assertions.*;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.nd4j.array.*;
import org.nd4j.nativeblas.Backend;
import org.nd4j.nativeblas.Nd4jException;

/** Runs with both jars, and libnd4j's host harness in place of its CUDA library. */
class Nd4jHarnessTest {
  private static final int SMALL_DEVICE = 1;
  private static final int OLD_DEVICE = 2;

  private final Backend cuda = Backend.load();
  private final NDArrayFactory arrays = new NDArrayFactory(cuda);

  @AfterEach
  void goBackToTheFirstDevice() {
    cuda.checkedOps().setDevice(0);
  }

  @Test
  void aGpuIsChosenOnlyIfItCanRunTheLibrary() {
    assertEquals("CUDA on Host harness", cuda.description());
    cuda.checkedOps().setDevice(OLD_DEVICE);
    Backend chosen = Backend.load();
    assertEquals("cpu", chosen.name());
    assertTrue(chosen.description().contains("compute capability 7.0"), chosen.description());
  }

  @Test
  void forgottenArraysMakeRoomForNewOnes() {
    cuda.checkedOps().setDevice(SMALL_DEVICE);
    long quarter = cuda.ops().getDeviceTotalMemory(SMALL_DEVICE) / 4 / Float.BYTES - 1024;
    for (int i = 0; i < 12; i++) assertEquals(0, arrays.zeros(quarter).getDouble(i));

    List<NDArray> held = new ArrayList<>();
    for (int i = 0; i < 4; i++) held.add(arrays.zeros(quarter));
    String message = assertThrows(Nd4jException.class, () -> arrays.zeros(quarter)).getMessage();
    assertTrue(message.contains("out of memory"), message);
    held.forEach(NDArray::close);
  }

  @Test
  void arraysOfTwoBackEndsDoNotMix() {
    NDArray onCpu = new NDArrayFactory(Backend.load("cpu")).linspace(1, 2, 2);
    NDArray onDevice = arrays.create(onCpu.shape(), onCpu.toFloatArray());
    assertEquals("[2. 4.]", onDevice.add(onDevice).toString());
    assertThrows(IllegalArgumentException.class, () -> onDevice.add(onCpu));
    assertThrows(IllegalArgumentException.class, () -> arrays.op("relu").evaluate(onCpu));
  }
}
