import bench.Calls;
import bench.Calls.Counter;
import bench.Calls.Stepper;
import bench.Calls.point;
import bench.Calls.step_fn;
import java.util.function.IntUnaryOperator;
import org.infobind.FloatPointer;
import org.infobind.IntPointer;
import org.infobind.indexer.IntIndexer;

/** Infobind's calls. With the runtime's package renamed, they are JavaCPP's too. */
final class Contender {
  private static volatile Counter counter;
  private static volatile point point;
  private static volatile FloatPointer floats;
  private static volatile IntPointer ints;
  private static volatile IntIndexer indexer;
  private static volatile step_fn step;
  private static volatile Stepper stepper;
  private static point result;

  private Contender() {}

  static int add(int a, int b) {
    return Calls.add(a, b);
  }

  static IntUnaryOperator call(Case what) {
    counter = new Counter();
    point = new point();
    floats = new FloatPointer((long) Case.ELEMENTS).zero();
    ints = new IntPointer((long) Case.ELEMENTS).zero();
    indexer = IntIndexer.create(ints);
    // Once there is a callback, a binding that can store one copies where it would pin.
    if (what == Case.CALLBACK) step = new Step();
    if (what == Case.OVERRIDE) stepper = new Overriding();
    float[] array = what.array();
    return switch (what) {
      case ADD -> i -> add(i, 1);
      case METHOD -> i -> counter.plus(i);
      case THREE_POINTERS -> i -> (int) Calls.first_sum(floats, floats, floats, 1);
      case STRING -> i -> Calls.first_letter(Case.TEXT);
      case FIELD -> Contender::setAndGet;
      case ELEMENT -> Contender::putAndGet;
      case INDEXER -> Contender::putAndGetByIndexer;
      case CREATE_AND_CLOSE -> Contender::createAndClose;
      case RETURNED_POINTER -> i -> (result = Calls.origin()) == null ? 0 : 1;
      case CALLBACK -> i -> Calls.apply(step, i);
      case OVERRIDE -> i -> Calls.apply_stepper(stepper, i);
      case COPIED_ARRAY -> i -> (int) Calls.first_copied(array);
      case PINNED_SHORT_ARRAY, PINNED_LONG_ARRAY -> i -> (int) Calls.first_pinned(array);
    };
  }

  private static int setAndGet(int i) {
    point.x(i);
    return point.x();
  }

  private static int putAndGet(int i) {
    ints.put(Case.slot(i), i);
    return ints.get(Case.slot(i / 2));
  }

  private static int putAndGetByIndexer(int i) {
    indexer.put(Case.slot(i), i);
    return indexer.get(Case.slot(i / 2));
  }

  private static int createAndClose(int i) {
    new Counter().close();
    return i;
  }

  private static final class Step extends step_fn {
    @Override
    public int call(int value) {
      return value + 1;
    }
  }

  private static final class Overriding extends Stepper {
    @Override
    public int step(int value) {
      return value + 1;
    }
  }
}
