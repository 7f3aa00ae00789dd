import static fixtures.Callbacks.*;
import static org.junit.jupiter.api.Assertions.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import org.infobind.*;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CallbacksTest {
  /** More than a type's compiled thunks, so that closures are used too. */
  private static final int BEYOND_THUNKS = 8;

  private static tick_fn ticker(IntConsumer body) {
    return new tick_fn() {
      @Override
      public void call(int n) {
        body.accept(n);
      }
    };
  }

  private static binary_fn binary(IntBinaryOperator body) {
    return new binary_fn() {
      @Override
      public int call(int a, int b) {
        return body.applyAsInt(a, b);
      }
    };
  }

  @AfterEach
  void forgetTickers() {
    clear_tickers();
  }

  @Test
  void cCallsJavaAndJavaCallsC() {
    assertEquals(10, fold(binary(Integer::sum), 4));
    assertEquals(2, subtraction().call(5, 3));
    assertEquals(-6, fold(subtraction(), 3));
    assertEquals(12, new binary_fn(binary((a, b) -> a * b)).call(3, 4));
    assertThrows(NullPointerException.class, () -> new binary_fn(null).call(1, 2));
  }

  @Test
  void thereIsNoLimitOnLiveCallbacksAndNoneIsCollected() {
    long[] sum = {0};
    for (int i = 1; i <= 10_000; i++) {
      int weight = i;
      add_ticker(ticker(n -> sum[0] += (long) n * weight));
    }
    Garbage.collect();
    fire_all(2);
    assertEquals(10_000L * 10_001, sum[0]);
  }

  @Test
  void thunksAndClosuresPassEveryScalarAlike() {
    for (int i = 0; i < BEYOND_THUNKS; i++) {
      List<Object> seen = new ArrayList<>();
      assertEquals(1.5, call_mixed(new mixed_fn() {
        @Override
        public double call(
            boolean flag, byte a, short b, float c, long d, double e, BytePointer text) {
          seen.addAll(List.of(flag, a, b, c, d, e, text.getString()));
          return 1.5;
        }
      }));
      assertEquals(List.of(true, (byte) -2, (short) -1, 0.5f, 1L << 40, 0.25, "text"), seen);
      assertEquals(-5, call_narrow(new narrow_fn() {
        @Override
        public byte call() {
          return -5;
        }
      }));
    }
  }

  @Test
  void aTypeWithoutATypedefIsNamedAfterItsUse() {
    assertEquals(23, each(new Visit_int_Pointer() {
      @Override
      public int call(int value, Pointer context) {
        return value + new IntPointer(context).get();
      }
    }, new IntPointer(new int[] {10})));
  }

  @Test
  void aTypedefStandsInWhereItsTypeIsWrittenOut() {
    assertEquals(5, call_spelled_out(subtraction()));
    assertEquals(14, call_spelled_out(new Op_int_int() {
      @Override
      public int call(int a, int b) {
        return a * b;
      }
    }));
  }

  @Test
  void aCallbackStoredInAStructSurvivesCollection() {
    install(new Driver().poll(new Driver.Poll_Pointer() {
      @Override
      public int call(Pointer context) {
        return 31;
      }
    }));
    Garbage.collect();
    assertEquals(31, poll_now());
  }

  @Test
  void aMemberMayReturnText() {
    Hooks hooks = new Hooks().title(new Hooks.Title() {
      @Override
      public BytePointer call() {
        return new BytePointer("seven!!");
      }
    });
    assertEquals(7, title_length(hooks));
    assertEquals("seven!!", hooks.title().call().getString());
  }

  @Test
  void structsCrossByValueInBothDirections() {
    assertEquals(1 + 2 + 3 + 4 + 5 + 7, call_small(new small_fn() {
      @Override
      public Small call(Small small, Large large, Either either, DoublePointer z) {
        return small.x(small.x() + (float) (large.values(5) + z.get(1)))
            .id(small.id() + either.whole());
      }
    }));
    assertEquals(8, call_large(new large_fn() {
      @Override
      public Large call(int seed) {
        return new Large().values(5, seed);
      }
    }));
    assertEquals(3, native_large().call(3).values(1));
  }

  @Test
  void theFirstExceptionReachesTheCallerAfterCHasFinished() {
    RuntimeException first = new RuntimeException("first");
    List<Integer> received = new ArrayList<>();
    binary_fn failing = binary((value, i) -> {
      received.add(value);
      if (i == 2) throw first;
      if (i == 3) throw new RuntimeException("second");
      return 9;
    });
    assertSame(first, assertThrows(RuntimeException.class, () -> fold(failing, 4)));
    assertEquals(List.of(0, 9, 0, 0), received);
    assertEquals("second", first.getSuppressed()[0].getMessage());
    assertEquals(3, fold(binary(Integer::sum), 2));
  }

  @Test
  void callbacksNest() {
    assertEquals(6, fold(binary((a, b) -> a + fold(binary(Integer::sum), 2)), 2));
  }

  @Test
  void aNativeThreadAttachesOnceAndReportsItsExceptions() {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    List<Throwable> uncaught = new ArrayList<>();
    RuntimeException failure = new RuntimeException();
    run_on_thread(ticker(n -> {
      threads.add(Thread.currentThread());
      Thread.currentThread().setUncaughtExceptionHandler((thread, e) -> uncaught.add(e));
      if (n == 1) throw failure;
    }),
        100);
    assertEquals(1, threads.size());
    assertFalse(threads.iterator().next().isAlive());
    assertEquals(List.of(failure), uncaught);
  }

  @Test
  void misuseThrows() {
    tick_fn closed = ticker(n -> fail());
    add_ticker(closed);
    closed.close();
    assertThrows(IllegalStateException.class, () -> fire_all(1));
    assertThrows(IllegalStateException.class, () -> add_ticker(closed));
    assertThrows(AbstractMethodError.class, () -> fold(new binary_fn() {}, 1));
  }

  @Test
  void aSignatureThatCannotCrossBecomesAPlainPointer() {
    assertTrue(is_null(new Pointer()));
    assertEquals(
        "a callback cannot take or return 'long double' by value; its uses take a plain Pointer",
        Report.reason("wide_fn"));
  }
}
