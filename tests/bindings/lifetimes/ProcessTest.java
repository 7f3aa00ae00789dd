import static lifetimes.Lifetimes.*;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.infobind.BytePointer;
import org.infobind.Pointer;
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
    Process process = Jvm.start(Jvm.command(Exiting.class, "idle", "wait"));
    assertEquals("running", process.inputReader().readLine());
    process.toHandle().destroy();
    assertEquals(STATUS_AFTER_SIGTERM, statusOf(process));
  }

  @Test
  void aCallbackOnATinyStackSaysSo() {
    assumeFalse(Jvm.isSanitized(), "AddressSanitizer enlarges stacks");
    for (String line : Jvm.run(TinyStacks.class).split("\\.\n")) {
      assertTrue(line.contains("ran") || line.toLowerCase().contains("stack"), line);
    }
  }

  @Test
  void unclosedMemoryStaysBoundedOnManyThreads() {
    assumeFalse(Jvm.isSanitized(), "AddressSanitizer replaces malloc");
    long peak = Long.parseLong(Jvm.run(ManyImages.class));
    assertTrue(peak < 1500L << 20, (peak >> 20) + " MB");
  }

  @Test
  void maxBytesThrowsOnlyForWhatIsReachable() {
    assertEquals("", Jvm.run(ManyBlocks.class, "-Dorg.infobind.maxBytes=128M"));
  }

  private static void onThreads(int count, Runnable work) throws InterruptedException {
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

  static final class TinyStacks {
    public static void main(String[] arguments) {
      Task task = new Task() {
        @Override
        public void call() {
          System.out.println("ran");
        }
      };
      for (long kilobytes : new long[] {32, 64, 96, 104, 112, 128, 1024}) {
        run_on_stack(kilobytes << 10, task);
        System.out.println(".");
      }
    }
  }

  static final class ManyImages {
    public static void main(String[] arguments) throws InterruptedException {
      AtomicLong peak = new AtomicLong();
      onThreads(8, () -> {
        for (int i = 0; i < 200; i++) {
          new Image(4 << 20);
          peak.accumulateAndGet(Pointer.physicalBytes(), Math::max);
        }
      });
      System.out.println(peak);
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
