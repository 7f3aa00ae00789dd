import java.util.function.IntUnaryOperator;

/** SWIG's calls. It has no indexers, does not pin arrays, and calls back only by an override. */
final class Contender {
  private static volatile Counter counter;
  private static volatile point point;
  private static volatile SWIGTYPE_p_float floats;
  private static volatile SWIGTYPE_p_int ints;
  private static volatile Stepper step;
  private static point result;

  static {
    System.loadLibrary("swig_calls");
  }

  private Contender() {}

  static int add(int a, int b) {
    return Calls.add(a, b);
  }

  static IntUnaryOperator call(Case what) {
    counter = new Counter();
    point = new point();
    floats = Calls.new_floats(Case.ELEMENTS);
    ints = Calls.new_ints(Case.ELEMENTS);
    step = new Step();
    float[] array = what.array();
    return switch (what) {
      case ADD -> i -> add(i, 1);
      case METHOD -> i -> counter.plus(i);
      case THREE_POINTERS -> i -> (int) Calls.first_sum(floats, floats, floats, 1);
      case STRING -> i -> Calls.first_letter(Case.TEXT);
      case FIELD -> Contender::setAndGet;
      case ELEMENT -> Contender::putAndGet;
      case CREATE_AND_CLOSE -> Contender::createAndClose;
      case RETURNED_POINTER -> i -> (result = Calls.origin()) == null ? 0 : 1;
      case CALLBACK, OVERRIDE -> i -> Calls.apply_stepper(step, i);
      case COPIED_ARRAY -> i -> (int) Calls.first_copied(array);
      default -> null;
    };
  }

  private static int setAndGet(int i) {
    point.setX(i);
    return point.getX();
  }

  private static int putAndGet(int i) {
    Calls.ints_setitem(ints, Case.slot(i), i);
    return Calls.ints_getitem(ints, Case.slot(i / 2));
  }

  private static int createAndClose(int i) {
    new Counter().delete();
    return i;
  }

  private static final class Step extends Stepper {
    @Override
    public int step(int value) {
      return value + 1;
    }
  }
}
