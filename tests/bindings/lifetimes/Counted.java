import static lifetimes.Lifetimes.live;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.ref.Reference;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;

/** A suite whose tests each leave no Res behind. */
abstract class Counted {
  /** The collector's thread may need a while, on a busy machine. */
  static void collectDownTo(int most) {
    Garbage.collect();
    for (int i = 0; i < 100 && live() > most; i++) {
      LockSupport.parkNanos(200_000_000);
      Garbage.collect();
    }
  }

  /** Asserts how many are alive after a collection, while {@code reachable} still is. */
  static void assertLive(int expected, Object... reachable) {
    collectDownTo(expected);
    assertEquals(expected, live());
    Reference.reachabilityFence(reachable);
  }

  @AfterEach
  void everythingIsFreed() {
    assertLive(0);
  }
}
