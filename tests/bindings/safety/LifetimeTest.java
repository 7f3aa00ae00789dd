import static org.junit.jupiter.api.Assertions.*;
import static safety.Safety.*;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.infobind.IntPointer;
import org.infobind.Pointer;
import org.junit.jupiter.api.Test;

class LifetimeTest {
  /** In each, the call is the last use of the owner. */
  private static final List<IntPredicate> LAST_USES = List.of(pause
      -> new Whole().outlasts(pause),
      pause
      -> argument_outlasts(new Whole(), pause),
      pause
      -> new Whole().field().outlasts(pause),
      pause
      -> new Whole().reference().outlasts(pause),
      pause
      -> new Whole().pointer().outlasts(pause),
      pause
      -> new Whole((Pointer) new Whole()).outlasts(pause),
      pause -> new Holder(new Whole()).outlasts(pause));

  @Test
  void underConstantCollectionNothingIsFreedInUse() {
    // Only compiled code drops a reference as early as it may.
    for (IntPredicate use : LAST_USES) {
      for (int i = 0; i < 30_000; i++) assertTrue(use.test(0));
    }
    Garbage.collect();
    AtomicBoolean done = new AtomicBoolean();
    CompletableFuture<Void> collecting = CompletableFuture.runAsync(() -> {
      while (!done.get()) Garbage.collect();
    });
    try {
      for (IntPredicate use : LAST_USES) {
        for (int i = 0; i < 10; i++) assertTrue(use.test(30_000), "use " + LAST_USES.indexOf(use));
      }
    } finally {
      done.set(true);
      collecting.join();
    }
    Garbage.collect();
    assertEquals(0, wholes_alive());
  }

  @Test
  void objectsMayBeClosedOnAnyThreadAndInAnyOrder() {
    Garbage.collect();
    long before = Pointer.totalCount();
    List<Whole> all = IntStream.range(0, 50_000).parallel().mapToObj(i -> new Whole()).toList();
    assertEquals(before + all.size(), Pointer.totalCount());
    IntStream.range(0, 2 * all.size()).parallel().forEach(i -> all.get(i * 7 % all.size()).close());
    assertEquals(0, wholes_alive());
    assertEquals(before, Pointer.totalCount());
  }

  @Test
  void theBuffersOfAClosedPointerThrow() {
    IntPointer owner = new IntPointer(1, 2, 3);
    IntBuffer ints = owner.asBuffer();
    ByteBuffer bytes = owner.getPointer(1).asByteBuffer();
    for (int i = 0; i < 100; i++) owner.asBuffer();
    assertEquals(6, sum(ints, 3));
    assertEquals(0, sum(owner.asBuffer().limit(0), 0));
    owner.close();
    assertThrows(IndexOutOfBoundsException.class, () -> ints.get(0));
    assertThrows(IndexOutOfBoundsException.class, () -> bytes.put(0, (byte) 1));
    assertThrows(IllegalStateException.class, () -> sum(ints, 3));
    assertThrows(IllegalStateException.class, () -> new IntPointer(ints));
  }
}
