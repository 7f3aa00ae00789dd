import bench.Calls;
import bench.Calls.counter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.infobind.FloatPointer;
import org.infobind.IntPointer;

/**
 * Times generated calls beside hand-written JNI. Each case has a JVM of its own, in which the two
 * take turns; each one's fastest round counts.
 */
final class CallBenchmark {
  private static final int ROUNDS = 150;
  private static final int CALLS_PER_ROUND = 200_000;
  private static final int ELEMENTS = 1024;

  private record Contest(IntUnaryOperator byHand, IntUnaryOperator generated) {}

  // Not final, so that the JIT cannot fold the checks on them away.
  private static counter object = new counter();
  private static FloatPointer floats = new FloatPointer((long) ELEMENTS);
  private static IntPointer ints = new IntPointer((long) ELEMENTS);
  private static String text = "x".repeat(32);
  private static long address = Hand.allocate(4 * ELEMENTS);
  private static Calls.step_fn step = new Calls.step_fn() {
    @Override
    public int call(int value) {
      return value + 1;
    }
  };
  private static int sink;

  private CallBenchmark() {}

  private static Map<String, Contest> contests() {
    Map<String, Contest> all = new LinkedHashMap<>();
    all.put("add(int, int)", new Contest(i -> Hand.add(i, 1), i -> Calls.add(i, 1)));
    all.put(
        "one struct pointer", new Contest(i -> Hand.countUp(address), i -> Calls.count_up(object)));
    all.put("three pointers",
        new Contest(i
            -> (int) Hand.firstSum(address, address, address, 1),
            i -> (int) Calls.first_sum(floats, floats, floats, 1)));
    all.put("32-character String",
        new Contest(i -> Hand.firstLetter(text), i -> Calls.first_letter(text)));
    all.put(
        "field set and get", new Contest(i -> putAndGet(0, 0, i), i -> object.value(i).value()));
    all.put("element put and get",
        new Contest(i
            -> putAndGet(i % ELEMENTS, i / 2 % ELEMENTS, i),
            i -> ints.put(i % ELEMENTS, i).get(i / 2 % ELEMENTS)));
    all.put("create and close",
        new Contest(CallBenchmark::allocateAndFree, CallBenchmark::createAndClose));
    all.put("returned pointer",
        new Contest(i -> (int) Hand.sharedCounter(), i -> (int) Calls.shared_counter().address()));
    all.put("callback round trip", new Contest(Hand::apply, i -> Calls.apply(step, i)));
    return all;
  }

  private static int putAndGet(int to, int from, int value) {
    Hand.put(address, to, value);
    return Hand.get(address, from);
  }

  private static int allocateAndFree(int i) {
    Hand.free(Hand.allocate(4));
    return i;
  }

  private static int createAndClose(int i) {
    new counter().close();
    return i;
  }

  private static double nanosPerCall(IntUnaryOperator call) {
    int sum = 0;
    long start = System.nanoTime();
    for (int i = 0; i < CALLS_PER_ROUND; i++) sum += call.applyAsInt(i);
    sink += sum;
    return (System.nanoTime() - start) / (double) CALLS_PER_ROUND;
  }

  private static void measure(String name) {
    Contest contest = contests().get(name);
    double byHand = Double.MAX_VALUE;
    double generated = Double.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      byHand = Math.min(byHand, nanosPerCall(contest.byHand));
      generated = Math.min(generated, nanosPerCall(contest.generated));
    }
    System.out.printf("| %s | %.1f | %.1f | %.2f |%n", name, byHand, generated, generated / byHand);
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length > 0) {
      measure(args[0]);
      return;
    }
    System.out.printf("JDK %s%n| Case | Hand JNI, ns | Infobind, ns | Ratio |%n|---|-:|-:|-:|%n",
        Runtime.version());
    for (String name : contests().keySet()) {
      Process child =
          new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "java").toString(),
              "--enable-native-access=ALL-UNNAMED",
              "-Djava.library.path=" + System.getProperty("java.library.path"), "-cp",
              System.getProperty("java.class.path"), "CallBenchmark", name)
              .inheritIO()
              .start();
      if (child.waitFor() != 0) throw new IllegalStateException(name + " failed");
    }
  }
}
