import static org.junit.jupiter.api.Assertions.*;

import java.util.ArrayList;
import java.util.List;
import org.infobind.BytePointer;
import org.infobind.IntPointer;
import org.infobind.Pointer;
import org.junit.jupiter.api.Test;
import safety.Safety;

class MemoryTest {
  static final class Limited {
    public static void main(String[] args) {
      assertEquals(8 << 20, Pointer.maxBytes());
      assertThrows(OutOfMemoryError.class, () -> new BytePointer(9L << 20));
      for (int i = 0; i < 30; i++) new BytePointer(1L << 20);
      List<Pointer> held = new ArrayList<>();
      for (int i = 0; i < 8; i++) held.add(new Safety.Block());
      assertEquals(8 << 20, Pointer.totalBytes());
      assertThrows(OutOfMemoryError.class, Safety.Block::new);
      System.out.print(assertThrows(OutOfMemoryError.class, () -> new IntPointer(1L)).getMessage());
      held.remove(0).close();
      assertEquals(7 << 20, Pointer.totalBytes());
      held.add(new BytePointer(1L << 20));
    }
  }

  @Test
  void aLimitCollectsFirstAndThenRefuses() {
    assertEquals("cannot allocate 4 bytes: 8388608 are in use and org.infobind.maxBytes is 8388608",
        Jvm.run(Limited.class, "-Dorg.infobind.maxBytes=8M"));
  }

  static final class Leaky {
    static Pointer kept;

    static void forgets() {
      for (int i = 0; i < 3; i++) new Safety.Whole();
    }

    static void keeps() {
      kept = new IntPointer(1L);
    }

    static void closes() {
      new IntPointer(1L).close();
      Safety.sum(new int[1], 1);
    }

    public static void main(String[] args) {
      forgets();
      keeps();
      closes();
      Garbage.collect();
    }
  }

  @Test
  void leaksAreTracedToWhereTheyWereAllocated() {
    assertEquals("", Jvm.run(Leaky.class));
    List<String> reports = new ArrayList<>();
    for (String report : Jvm.run(Leaky.class, "-Dorg.infobind.traceLeaks=true").split("\n(?!\t)")) {
      reports.add(report.replaceAll("(?s)\n.*?Leaky\\.(\\w+).*", " in $1"));
    }
    reports.sort(null);
    assertEquals(
        List.of("infobind: at exit, 1 of org.infobind.IntPointer never closed; allocated in keeps",
            "infobind: at exit, 3 of safety.Safety$Whole never closed; allocated in forgets",
            "infobind: one safety.Safety$Whole was collected unclosed; allocated in forgets"),
        reports);
  }
}
