import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.infobind.Pointer;

/** Frees everything that is unreachable, so that a test sees what stays alive. */
final class Garbage {
  /** Each round can make more unreachable, and lets the collector's thread finish the last. */
  private static final int ROUNDS = 4;

  private Garbage() {}

  static void collect() {
    for (int round = 0; round < ROUNDS; round++) {
      ReferenceQueue<Object> queue = new ReferenceQueue<>();
      Reference<Object> marker = new WeakReference<>(new Object(), queue);
      System.gc();
      try {
        queue.remove();
      } catch (InterruptedException e) {
        throw new AssertionError(e);
      }
      Reference.reachabilityFence(marker);
      Pointer.deallocateReferences();
    }
  }
}
