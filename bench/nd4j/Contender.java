import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** One library's way to do one piece of work. */
interface Contender {
  /** Calls are timed in batches at least this long, so that reading the clock does not count. */
  double BATCH_SECONDS = 200e-6;

  double TURN_SECONDS = 0.02;
  int ROUNDS = 20;

  /** Long enough for the last library's idle threads to stop spinning. */
  Duration PAUSE = Duration.ofMillis(20);

  /** Works for a turn, and returns the least time of one call, in seconds. */
  double takeTurn();

  static Contender of(Runnable work) {
    return () -> {
      long deadline = System.nanoTime() + (long) (TURN_SECONDS * 1e9);
      int calls = 1;
      double least;
      while ((least = seconds(work, calls)) < BATCH_SECONDS) calls *= 2;
      while (System.nanoTime() < deadline) least = Math.min(least, seconds(work, calls));
      return least / calls;
    };
  }

  /**
   * Returns each contender's least time. A round gives every contender of every row a turn, so a
   * slow spell of the machine cannot take all of anyone's.
   */
  static double[][] race(List<List<Contender>> rows, int threads) {
    double[][] least = new double[rows.size()][];
    for (int row = 0; row < least.length; row++) {
      least[row] = new double[rows.get(row).size()];
      Arrays.fill(least[row], Double.POSITIVE_INFINITY);
    }
    for (int round = 0; round < ROUNDS; round++) {
      for (int row = 0; row < least.length; row++) {
        for (int column = 0; column < least[row].length; column++) {
          if (threads > 1) LockSupport.parkNanos(PAUSE.toNanos());
          least[row][column] = Math.min(least[row][column], rows.get(row).get(column).takeTurn());
        }
      }
    }
    return least;
  }

  private static double seconds(Runnable work, int calls) {
    long start = System.nanoTime();
    for (int i = 0; i < calls; i++) work.run();
    return (System.nanoTime() - start) * 1e-9;
  }
}
