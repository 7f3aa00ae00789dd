import com.sun.jna.Callback;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.Structure;
import java.util.function.IntUnaryOperator;

/** JNA's calls, through direct mapping, which is its faster kind. */
public final class Contender {
  public interface Step extends Callback {
    int invoke(int value);
  }

  @Structure.FieldOrder("x")
  public static final class Point extends Structure {
    public int x;
  }

  private static volatile Pointer counter;
  private static volatile Point point;
  private static volatile Memory elements;
  private static volatile Step step;
  private static Pointer result;

  static {
    Native.register("bench_counter");
  }

  private Contender() {}

  static IntUnaryOperator call(Case what) {
    counter = counter_new();
    point = new Point();
    elements = new Memory(4 * Case.ELEMENTS);
    elements.clear();
    step = value -> value + 1;
    float[] array = what.array();
    return switch (what) {
      case ADD -> i -> add(i, 1);
      case METHOD -> i -> counter_plus(counter, i);
      case THREE_POINTERS -> i -> (int) first_sum(elements, elements, elements, 1);
      case STRING -> i -> first_letter(Case.TEXT);
      case FIELD -> Contender::setAndGet;
      case ELEMENT -> Contender::putAndGet;
      case CREATE_AND_CLOSE -> Contender::createAndClose;
      case RETURNED_POINTER -> i -> (result = origin()) == null ? 0 : 1;
      case CALLBACK -> i -> apply(step, i);
      case COPIED_ARRAY -> i -> (int) first_copied(array);
      default -> null;
    };
  }

  private static int setAndGet(int i) {
    point.writeField("x", i);
    return (int) point.readField("x");
  }

  private static int putAndGet(int i) {
    elements.setInt(4L * Case.slot(i), i);
    return elements.getInt(4L * Case.slot(i / 2));
  }

  private static int createAndClose(int i) {
    counter_delete(counter_new());
    return i;
  }

  static native int add(int a, int b);

  static native Pointer counter_new();

  static native void counter_delete(Pointer counter);

  static native int counter_plus(Pointer counter, int amount);

  static native float first_sum(Pointer a, Pointer b, Pointer c, int index);

  static native int first_letter(String text);

  static native float first_copied(float[] values);

  static native Pointer origin();

  static native int apply(Step step, int value);
}
