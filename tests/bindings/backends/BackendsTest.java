import static fixtures.Backends.*;
import static org.junit.jupiter.api.Assertions.*;

import fixtures.Backends;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What differs inside JNI and FFM, and must not show. */
class BackendsTest {
  private static final boolean JDK_HAS_FFM = Runtime.version().feature() >= 22;
  private static final String CHOICE = "-Dorg.infobind.backend=";
  /** More than the runtime waits for before it speeds something up. */
  private static final int MANY = 150_000;

  /** Says how Java called C, and how C called back. */
  static final class Route extends step_fn {
    String down;
    String up;

    @Override
    public int call(int value) {
      List<StackTraceElement> stack = List.of(new Throwable().getStackTrace());
      boolean byJni = stack.stream().anyMatch(
          frame -> frame.isNativeMethod() && frame.getMethodName().startsWith("step_with"));
      down = byJni ? "jni" : "ffm";
      up = stack.stream().anyMatch(frame -> frame.getClassName().endsWith("FfmUpcalls")) ? "ffm"
                                                                                         : "jni";
      return value;
    }
  }

  static final class Cold {
    public static void main(String[] args) {
      try (Route route = new Route()) {
        step_with(route, 0);
        System.out.println(route.down + " " + route.up);
      } catch (UnsatisfiedLinkError e) {
        System.out.println(e.getMessage());
      }
    }
  }

  static final class Hot {
    public static void main(String[] args) throws InterruptedException {
      step_fn failing = new step_fn() {
        @Override
        public int call(int value) {
          return value < MANY ? value : 1 / (MANY - value);
        }
      };
      assertEquals(MANY * (MANY - 1L) / 2, sum_of_steps(failing, MANY));
      awaitLinker();
      assertThrows(ArithmeticException.class, () -> step_with(failing, MANY));
      Cold.main(args);
    }
  }

  static final class BusyFields {
    public static void main(String[] args) throws InterruptedException {
      Packed packed = new Packed();
      for (int i = 0; i < MANY; i++) check(packed, -i);
      awaitLinker();
      for (int i = 0; i < MANY; i++) check(packed, i * 40_001);
    }

    private static void check(Packed packed, int i) {
      packed.large(i * 3_000_000_000L).medium(i).small((short) i).tiny((byte) i);
      assertEquals((byte) i, packed.tiny());
      assertEquals((short) i, packed.small());
      assertEquals(i, packed.medium());
      assertEquals(i * 3_000_000_000L, packed.large());
    }
  }

  static final class Endless {
    public static void main(String[] args) {
      Walker walker = new Walker() {
        @Override
        public int walk(int depth) {
          return walk_with(this, depth + 1);
        }
      };
      step_fn step = new step_fn() {
        @Override
        public int call(int value) {
          return step_with(this, value + 1);
        }
      };
      for (int round = 0; round < 3; round++) {
        assertThrows(StackOverflowError.class, () -> step_with(step, 0));
        assertThrows(StackOverflowError.class, () -> walk_with(walker, 0));
        assertEquals(2, refuse_odd(2));
      }
    }
  }

  private static void awaitLinker() throws InterruptedException {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().equals("infobind-linker")) thread.join();
    }
  }

  @Test
  void thePropertyChoosesBothDirections() {
    assertEquals("jni jni", Jvm.run(Cold.class, CHOICE + "jni"));
    assertEquals("jni jni", Jvm.run(Cold.class, CHOICE));
    assertEquals(JDK_HAS_FFM ? "ffm ffm"
                             : "org.infobind.backend=ffm needs JDK 22 or later, and this is JDK "
                + Runtime.version().feature() + "; use jni instead",
        Jvm.run(Cold.class, CHOICE + "ffm"));
    assertEquals("org.infobind.backend must be jni or ffm, not 'panama'",
        Jvm.run(Cold.class, CHOICE + "panama"));
  }

  @Test
  void byDefaultBusyCallbacksMoveToFfm() {
    assertEquals(JDK_HAS_FFM ? "jni ffm" : "jni jni", Jvm.run(Hot.class, CHOICE));
    assertEquals("jni jni", Jvm.run(Hot.class, CHOICE + "jni"));
  }

  @Test
  void fieldsReadAlikeBeforeAndAfterTheyAreSpedUp() {
    assertEquals("", Jvm.run(BusyFields.class));
  }

  @Test
  void endlessRecursionThroughCThrows() {
    assertEquals("", Jvm.run(Endless.class));
  }

  @Test
  void aFailureReachesOnlyItsOwnThread() {
    AtomicInteger refused = new AtomicInteger();
    IntStream.range(0, 20_000).parallel().forEach(i -> {
      try {
        assertEquals(i, refuse_odd(i));
        assertEquals(0, i % 2);
      } catch (RuntimeException e) {
        refused.addAndGet(i % 2 == 1 && e.getMessage().equals("odd") ? 1 : -MANY);
      }
    });
    assertEquals(10_000, refused.get());
  }

  @Test
  void aLaterCallbackDoesNotMeetAnEarlierOnesException() {
    AtomicInteger sum = new AtomicInteger();
    try (step_fn step = new step_fn() {
      @Override
      public int call(int value) {
        if (value == 0) throw new IllegalStateException("first");
        assertThrows(RuntimeException.class, () -> refuse_odd(1));
        return sum.addAndGet(refuse_odd(2));
      }
    }) {
      Exception thrown = assertThrows(IllegalStateException.class, () -> sum_of_steps(step, 4));
      assertEquals(0, thrown.getSuppressed().length);
      assertEquals(6, sum.get());
    }
  }

  @Test
  void anOverrideReturnsEveryKindOfNumber() {
    try (Walker walker = new Walker() {
      @Override
      public int walk(int depth) {
        return -depth;
      }

      @Override
      public float weigh(float weight) {
        return weight * 1.5f;
      }

      @Override
      public boolean agrees() {
        return true;
      }

      @Override
      public byte least() {
        return Byte.MIN_VALUE;
      }
    }) {
      assertEquals(-7, walk_with(walker, 7));
      assertEquals(2.25 - 128, judge(walker));
    }
  }

  @Test
  void anOverrideMayHaveItsOwnObjectDestroyed() {
    Walker walker = new Walker() {
      @Override
      public int walk(int depth) {
        destroy_walker(this);
        assertThrows(IllegalStateException.class, () -> walk_with(this, 0));
        return depth + 1;
      }
    };
    assertEquals(8, walk_with(walker, 7));
    walker.close();
  }

  @Test
  void narrowArgumentsKeepTheirSign() {
    assertEquals(255 + 65_535 - 1 - 1, widened((byte) -1, (short) -1, (byte) -1, (short) -1));
  }

  @Test
  void aCriticalCallTakesAnyArrayAndMayThrow() {
    boolean[] flags = {true, false, true};
    negate_all(flags, 2);
    assertArrayEquals(new boolean[] {false, true, true}, flags);
    double[] values = {0.5, 2};
    assertEquals(7, sum_or_refuse(values, new short[] {2, 3}, 2));
    assertEquals("negative count",
        assertThrows(RuntimeException.class, () -> sum_or_refuse(values, (short[]) null, -1))
            .getMessage());
  }

  @Test
  void aFunctionMayHaveMoreParametersThanAMethodHandle() throws ReflectiveOperationException {
    for (int count : new int[] {90, 120}) {
      Class<?>[] types = new Class<?>[count];
      Arrays.fill(types, double.class);
      Method ends = Backends.class.getMethod("ends_of_" + count, types);
      Object[] arguments = IntStream.rangeClosed(1, count).asDoubleStream().boxed().toArray();
      assertEquals(1 + 1000.0 * count, ends.invoke(null, arguments));
    }
  }
}
