import static fixtures.virtuals.Virtuals.*;
import static org.junit.jupiter.api.Assertions.*;

import fixtures.virtuals.*;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntUnaryOperator;
import org.infobind.BytePointer;
import org.junit.jupiter.api.Test;

class VirtualsTest {
  private static Listener counting(IntUnaryOperator count) {
    return new Listener() {
      @Override
      public int count(int times) {
        return count.applyAsInt(times);
      }
    };
  }

  private static final class Everything extends Listener {
    Everything() {
      super(4);
    }

    @Override
    public double mix(boolean flag, byte letter, float real, long wide) {
      return super.mix(flag, letter, real, wide) + wide;
    }

    @Override
    public BytePointer describe(String what) {
      return new BytePointer("Java and " + super.describe(what).getString());
    }

    @Override
    public BytePointer name() {
      return new BytePointer("name");
    }

    @Override
    public BytePointer title() {
      return new BytePointer(", a title too long for a small string, ");
    }

    @Override
    public int rank() {
      Garbage.collect();
      return id() + 1;
    }

    @Override
    public void edit(BytePointer text) {
      super.edit(text);
      text.put(0, (byte) 'n');
    }

    @Override
    public Spot moved(Spot spot) {
      return spot.x(spot.x() + spot.y());
    }

    @Override
    public int sum(int[] numbers) {
      return Arrays.stream(numbers).sum();
    }

    @Override
    public Listener clone_it() {
      return counting(times -> 77);
    }

    @Override
    protected int hook() {
      return super.hook() + 1;
    }
  }

  @Test
  void valuesCrossInBothDirections() {
    try (Listener listener = new Everything()) {
      assertEquals(3, call_count(listener));
      assertEquals('a' + 0.5 + (1L << 40), call_mix(listener));
      assertEquals("Java and C++ it", call_describe(listener).getString());
      assertEquals(
          "name, a title too long for a small string, 5", call_names(listener).getString());
      assertEquals("next?", call_edit(listener).getString());
      assertEquals(3, call_moved(listener));
      assertEquals(6, call_sum(listener));
      assertEquals(77, call_clone(listener));
      assertEquals(6, listener.run_hook());
    }
  }

  @Test
  void anOverrideIsReachedThroughACastAndAShortForm() {
    try (Listener listener = counting(times -> - times)) {
      assertEquals(-2, listener.count());
      assertEquals(-1, new Listener(listener.getPointer(org.infobind.Pointer.class)).count(1));
    }
  }

  @Test
  void aSubclassOfAVirtualizedClassIsVirtualized() {
    assertEquals(30, call_count(new Loud()));
    try (Loud loud = new Loud() {
      @Override
      public int count(int times) {
        return super.count(times) + 1;
      }
    }) {
      assertEquals(31, call_count(loud));
    }
  }

  @Test
  void aRuleMayPickOneMethod() {
    try (Picky picky = new Picky() {
      @Override
      public int chosen() {
        return 2;
      }

      @Override
      public int other() {
        return 2;
      }
    }) {
      assertEquals(21, picky.both());
    }
  }

  @Test
  void pureMethodsNeedAnOverride() {
    try (Task task =
             new Task(0) {
               @Override
               protected int step() {
                 return 9;
               }

               @Override
               public Spot cell() {
                 return new Spot().x(6);
               }
             };
        Task idle = new Task(0) {}) {
      assertEquals(9, task.perform());
      assertEquals(6, call_const_cell(task));
      assertEquals("Task::step is pure virtual",
          assertThrows(UnsupportedOperationException.class, idle::perform).getMessage());
    }
  }

  @Test
  void anyThreadMayCall() {
    try (Listener listener = counting(times -> 5)) {
      assertEquals(40, count_on_threads(listener, 8));
    }
  }

  @Test
  void anExceptionUnwindsCppAndArrivesAsItself() {
    IllegalStateException thrown = new IllegalStateException("é");
    try (Listener listener = counting(times -> { throw thrown; })) {
      assertSame(thrown, assertThrows(IllegalStateException.class, () -> count_guarded(listener)));
      assertEquals(1, unwound());
      assertEquals("java.lang.IllegalStateException: é", count_caught(listener).getString());
    }
  }

  @Test
  void aNoexceptMethodStoresItsException() {
    Error thrown = new Error();
    int[] calls = {0};
    try (Listener listener = new Listener() {
      @Override
      public int quiet() {
        calls[0]++;
        throw thrown;
      }
    }) {
      assertSame(thrown, assertThrows(Error.class, () -> call_quiet_twice(listener)));
      assertEquals(2, calls[0]);
    }
  }

  @Test
  void anExceptionOnANativeThreadReachesTheHandler() {
    List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    Error thrown = new Error();
    Thread.setDefaultUncaughtExceptionHandler((thread, e) -> uncaught.add(e));
    try (Listener listener = counting(times -> { throw thrown; })) {
      assertEquals(0, count_on_threads(listener, 1));
    } finally {
      Thread.setDefaultUncaughtExceptionHandler(null);
    }
    assertEquals(List.of(thrown), uncaught);
  }

  @Test
  void aJavaObjectLivesAsLongAsCppOwnsIt() {
    Garbage.collect();
    int before = Listener.live();
    Bus bus = new Bus();
    Listener owned = new Listener(3) {
      @Override
      public int count(int times) {
        return id();
      }
    };
    WeakReference<Listener> weak = new WeakReference<>(owned);
    bus.own(owned);
    owned = null;
    try (Listener shared = counting(times -> 20)) {
      bus.share(shared);
    }
    Garbage.collect();
    assertEquals(23, bus.fire());
    Listener last = weak.get();
    bus.close();
    assertEquals(before, Listener.live());
    assertThrows(IllegalStateException.class, last::id);
    last = null;
    Garbage.collect();
    assertNull(weak.get());
  }

  @Test
  void anObjectWithNoOverrideIsClosedWhenCppTakesIt() {
    Listener plain = new Listener();
    try (Bus bus = new Bus()) {
      bus.own(plain);
      assertThrows(IllegalStateException.class, plain::id);
    }
  }

  @Test
  void cppMayHoldAJavaObjectUntilExit() {
    lasting_bus().own(counting(times -> 2));
    assertEquals(2, lasting_bus().fire());
  }
}
