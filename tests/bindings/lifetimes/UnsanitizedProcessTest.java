import static lifetimes.Lifetimes.*;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.util.concurrent.atomic.AtomicLong;
import org.infobind.Pointer;
import org.junit.jupiter.api.Test;

/** What takes a JVM of its own, with the system's stacks and malloc. */
class UnsanitizedProcessTest {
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
      ProcessTest.onThreads(8, () -> {
        for (int i = 0; i < 200; i++) {
          new Image(4 << 20);
          peak.accumulateAndGet(Pointer.physicalBytes(), Math::max);
        }
      });
      System.out.println(peak);
    }
  }
}
