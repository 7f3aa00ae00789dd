/** The Java half of hand_written.c. */
final class Hand {
  static {
    load();
  }

  private Hand() {}

  @SuppressWarnings("restricted")
  private static void load() {
    System.loadLibrary("hand_written");
  }

  static native int add(int a, int b);

  static native int countUp(long counter);

  static native float firstSum(long a, long b, long c, int index);

  static native int firstLetter(String text);

  static native int get(long address, int index);

  static native void put(long address, int index, int value);

  static native long allocate(int bytes);

  static native void free(long address);

  static native long sharedCounter();

  static native int apply(int value);

  static int step(int value) {
    return value + 1;
  }
}
