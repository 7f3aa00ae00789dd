import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.infobind.PointerScope;
import org.junit.jupiter.api.Test;
import org.nd4j.nativeblas.*;

class Nd4jVirtualThreadTest {
  private static final int FLOAT32 = 5;

  @Test
  void eachGetsItsOwnFailure() throws Exception {
    assumeTrue(Runtime.version().feature() >= 21, "this JDK has no virtual threads");
    // The scope must not free the listener that loading makes.
    PointerScope scope = new PointerScope();
    Backend backend = Backend.load();
    scope.close();
    NativeOps checked = backend.checkedOps();
    ExecutorService threads =
        (ExecutorService) Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
    List<Future<?>> calls = new ArrayList<>();
    for (int i = 1; i <= 2000; i++) {
      long length = i % 2 == 0 ? i : -i;
      calls.add(threads.submit(() -> allocate(backend.ops(), checked, length)));
    }
    for (Future<?> call : calls) call.get();
    threads.shutdown();
  }

  private static void allocate(NativeOps plain, NativeOps checked, long length) {
    plain.deleteDataBuffer(plain.allocateDataBuffer(length, FLOAT32, true));
    Thread.yield();
    assertEquals(length < 0 ? Nd4jCpu.ND4J_STATUS_BAD_LENGTH : 0, plain.lastErrorCode());
    Thread.yield();
    if (length > 0) {
      checked.deleteDataBuffer(checked.allocateDataBuffer(length, FLOAT32, true));
      return;
    }
    String message = "allocateDataBuffer: the element count is negative: " + length;
    assertEquals(message, plain.lastErrorMessage());
    assertEquals(message,
        assertThrows(Nd4jException.class, () -> checked.allocateDataBuffer(length, FLOAT32, true))
            .getMessage());
  }
}
