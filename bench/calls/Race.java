import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntUnaryOperator;

/**
 * Times one case of the contender on the class path beside hand-written JNI. The two take turns.
 * It prints the hand-written figure, the contender's, and their ratio.
 */
final class Race {
  private static final int WARM_UP_ROUNDS = 80;
  private static final int ROUNDS = 41;
  private static final double ROUND_NANOS = 5e6;
  private static final int THREAD_ROUNDS = 15;
  /** Long enough that a round has its share of collections, and waking a thread does not count. */
  private static final int THREAD_ROUND_FACTOR = 20;
  private static int sink;

  /** One side of the race, and the number of its calls that fill a round. */
  private static final class Runner {
    final IntUnaryOperator call;
    int count = 1;
    long fastestAlone = Long.MAX_VALUE;
    long fastestInPair = Long.MAX_VALUE;

    Runner(IntUnaryOperator call) {
      this.call = call;
    }

    double nanosPerCall() {
      long start = System.nanoTime();
      sink += repeat(call, count);
      return (System.nanoTime() - start) / (double) count;
    }

    void warmUp() {
      count = (int) Math.max(1, Math.min(4.0 * count, ROUND_NANOS / nanosPerCall()));
    }

    void runOn(ExecutorService threads) throws InterruptedException {
      Callable<Integer> work = () -> repeat(call, THREAD_ROUND_FACTOR * count);
      long start = System.nanoTime();
      threads.invokeAll(List.of(work));
      long middle = System.nanoTime();
      threads.invokeAll(List.of(work, work));
      fastestInPair = Math.min(fastestInPair, System.nanoTime() - middle);
      fastestAlone = Math.min(fastestAlone, middle - start);
    }

    double speedUp() {
      return 2.0 * fastestAlone / fastestInPair;
    }
  }

  private Race() {}

  /** With two kinds of call only, the JIT inlines both. */
  private static int repeat(IntUnaryOperator call, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) sum += call.applyAsInt(i);
    return sum;
  }

  private static double median(double[] values) {
    Arrays.sort(values);
    return values[values.length / 2];
  }

  /** Takes a mode ("check", "time" or "threads") and a case. Prints nothing if there is no call. */
  public static void main(String[] args) throws InterruptedException {
    Case what = Case.valueOf(args[1]);
    Runner hand = new Runner(Hand.call(what));
    Runner contender = new Runner(Contender.call(what));
    if (contender.call == null) return;
    if (repeat(hand.call, 100) != repeat(contender.call, 100)) {
      throw new AssertionError(what + " differs from the hand-written call");
    }
    if (args[0].equals("check")) return;
    for (int round = 0; round < WARM_UP_ROUNDS; round++) {
      hand.warmUp();
      contender.warmUp();
    }
    System.out.println(
        args[0].equals("threads") ? speedUps(hand, contender) : times(hand, contender));
  }

  private static String times(Runner hand, Runner contender) {
    double[] byHand = new double[ROUNDS];
    double[] own = new double[ROUNDS];
    double[] ratios = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      byHand[round] = hand.nanosPerCall();
      own[round] = contender.nanosPerCall();
      ratios[round] = own[round] / byHand[round];
    }
    return median(byHand) + " " + median(own) + " " + median(ratios);
  }

  /** The fastest rounds count, since a shared machine does not always grant two whole cores. */
  private static String speedUps(Runner hand, Runner contender) throws InterruptedException {
    ExecutorService threads = Executors.newFixedThreadPool(2);
    for (int round = 0; round < THREAD_ROUNDS; round++) {
      hand.runOn(threads);
      contender.runOn(threads);
    }
    threads.shutdown();
    return hand.speedUp() + " " + contender.speedUp() + " " + contender.speedUp() / hand.speedUp();
  }
}
