/**
 * What is timed. A contender's call receives a counter {@code i}, and returns the same as every
 * other contender's. Receivers are read from volatile fields and wrappers are stored in a field, so
 * that the JIT can neither lift the checks out of the loop nor drop a wrapper.
 */
enum Case {
  ADD,
  METHOD,
  THREE_POINTERS,
  STRING,
  FIELD,
  ELEMENT,
  INDEXER,
  CREATE_AND_CLOSE,
  RETURNED_POINTER,
  CALLBACK,
  OVERRIDE,
  COPIED_ARRAY,
  PINNED_SHORT_ARRAY,
  PINNED_LONG_ARRAY;

  static final int ELEMENTS = 1024;
  static final String TEXT = "x".repeat(32);

  /** The argument of an array case. */
  float[] array() {
    float[] values = new float[this == COPIED_ARRAY ? 1000
            : this == PINNED_SHORT_ARRAY            ? 16
                                                    : 1_000_000];
    values[0] = 7;
    return values;
  }

  static int slot(int i) {
    return i & (ELEMENTS - 1);
  }
}
