import java.util.function.IntUnaryOperator;

/** The Java half of hand_written.cpp. */
final class Hand {
  static {
    load();
  }

  private static volatile long counter = newCounter();
  private static volatile long point = allocate(4);
  private static volatile long elements = allocate(4 * Case.ELEMENTS);
  private static volatile long stepper = newStepper(new Hand());
  private static long result;

  private Hand() {}

  @SuppressWarnings("restricted")
  private static void load() {
    System.loadLibrary("hand_written");
  }

  static IntUnaryOperator call(Case what) {
    float[] array = what.array();
    return switch (what) {
      case ADD -> i -> add(i, 1);
      case METHOD -> i -> plus(counter, i);
      case THREE_POINTERS -> i -> (int) firstSum(elements, elements, elements, 1);
      case STRING -> i -> firstLetter(Case.TEXT);
      case FIELD -> Hand::setAndGet;
      case ELEMENT, INDEXER -> Hand::putAndGet;
      case CREATE_AND_CLOSE -> Hand::createAndClose;
      case RETURNED_POINTER -> i -> (result = origin()) == 0 ? 0 : 1;
      case CALLBACK -> Hand::apply;
      case OVERRIDE -> i -> applyStepper(stepper, i);
      case COPIED_ARRAY -> i -> (int) firstCopied(array);
      case PINNED_SHORT_ARRAY, PINNED_LONG_ARRAY -> i -> (int) firstPinned(array);
    };
  }

  private static int setAndGet(int i) {
    setX(point, i);
    return getX(point);
  }

  private static int putAndGet(int i) {
    put(elements, Case.slot(i), i);
    return get(elements, Case.slot(i / 2));
  }

  private static int createAndClose(int i) {
    deleteCounter(newCounter());
    return i;
  }

  private static int step(int value) {
    return value + 1;
  }

  private int overridingStep(int value) {
    return value + 1;
  }

  static native int add(int a, int b);

  private static native long newCounter();

  private static native void deleteCounter(long counter);

  private static native int plus(long counter, int amount);

  private static native float firstSum(long a, long b, long c, int index);

  private static native int firstLetter(String text);

  private static native float firstCopied(float[] values);

  private static native float firstPinned(float[] values);

  private static native int getX(long point);

  private static native void setX(long point, int value);

  private static native int get(long address, int index);

  private static native void put(long address, int index, int value);

  private static native long allocate(int bytes);

  private static native long origin();

  private static native int apply(int value);

  private static native long newStepper(Hand peer);

  private static native int applyStepper(long stepper, int value);
}
