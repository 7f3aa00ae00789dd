import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.lang.reflect.Method;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import safety.Safety;

class VirtualThreadTest {
  @Test
  void virtualThreadsShareTheirWorkingMemory() throws Exception {
    assumeTrue(Runtime.version().feature() >= 21, "this JDK has no virtual threads");
    Method start = Thread.class.getMethod("startVirtualThread", Runnable.class);
    int count = 10_000;
    AtomicLong total = new AtomicLong();
    CountDownLatch called = new CountDownLatch(count);
    Semaphore ending = new Semaphore(0);
    long before = Safety.malloc_bytes();
    for (int i = 0; i < count; i++) {
      int[] values = {i, 1};
      start.invoke(null, (Runnable) () -> {
        total.addAndGet(Safety.sum(values, 2));
        called.countDown();
        ending.acquireUninterruptibly();
      });
    }
    called.await();
    long growth = Safety.malloc_bytes() - before;
    ending.release(count);
    assertEquals(count * (count + 1L) / 2, total.get());
    assertTrue(growth < count * 8192L, growth + " bytes");
  }
}
