import static lifetimes.Lifetimes.*;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.infobind.BytePointer;
import org.junit.jupiter.api.Test;

/** What takes a JVM of its own. */
class ProcessTest {
  private static final int STATUS_AFTER_SIGTERM = 143;

  private static int statusOf(Process process) throws InterruptedException {
    boolean ended = process.waitFor(2, TimeUnit.MINUTES);
    process.destroyForcibly();
    assertTrue(ended, "the JVM did not exit");
    return process.exitValue();
  }

  @Test
  void theJvmExitsAlthoughALibraryJoinsItsWorker() throws InterruptedException {
    for (String worker : new String[] {"idle", "busy", "blocked"}) {
      assertEquals(3, statusOf(Jvm.start(Jvm.command(Exiting.class, worker, "exit"))), worker);
    }
  }

  @Test
  void sigtermEndsItToo() throws InterruptedException, IOException {
    assumeFalse(Jvm.IS_WINDOWS, "Windows has no such signal");
    Process process = Jvm.start(Jvm.command(Exiting.class, "idle", "wait"));
    assertEquals("running", process.inputReader().readLine());
    process.toHandle().destroy();
    assertEquals(STATUS_AFTER_SIGTERM, statusOf(process));
  }

  @Test
  void maxBytesThrowsOnlyForWhatIsReachable() {
    assertEquals("", Jvm.run(ManyBlocks.class, "-Dorg.infobind.maxBytes=128M"));
  }

  static void onThreads(int count, Runnable work) throws InterruptedException {
    var threads = IntStream.range(0, count).mapToObj(i -> new Thread(work)).toList();
    threads.forEach(Thread::start);
    for (Thread thread : threads) thread.join();
  }

  static final class Exiting {
    public static void main(String[] arguments) throws InterruptedException {
      CountDownLatch called = new CountDownLatch(1);
      start_worker(new Task() {
        @Override
        public void call() {
          called.countDown();
          while (arguments[0].equals("blocked")) java.util.concurrent.locks.LockSupport.park();
        }
      }, arguments[0].equals("busy"));
      called.await();
      if (arguments[1].equals("exit")) System.exit(3);
      System.out.println("running");
      Thread.sleep(Long.MAX_VALUE);
    }
  }

  static final class ManyBlocks {
    public static void main(String[] arguments) throws InterruptedException {
      onThreads(24, () -> {
        for (int i = 0; i < 100; i++) new BytePointer(2_000_000);
      });
    }
  }
}
