package org.nd4j.array;

/** The types of an array's elements. */
public enum DataType {
  BOOL(1, 1),
  HALF(3, 2),
  FLOAT32(5, 4),
  DOUBLE(6, 8),
  INT8(7, 1),
  INT32(9, 4),
  INT64(10, 8),
  UINT8(11, 1),
  BFLOAT16(17, 2);

  private static final DataType[] ALL = values();

  private final int number;
  private final int bytes;

  DataType(int number, int bytes) {
    this.number = number;
    this.bytes = bytes;
  }

  /** What NativeOps.h and the arguments of ops know the type by. */
  public int number() {
    return number;
  }

  /** The size of one element. */
  public int bytes() {
    return bytes;
  }

  static DataType numbered(int number) {
    for (DataType type : ALL) {
      if (type.number == number) return type;
    }
    throw new IllegalArgumentException("no type has the number " + number);
  }
}
