import static lifetimes.Lifetimes.*;
import static org.junit.jupiter.api.Assertions.*;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.infobind.BytePointer;
import org.infobind.LongPointer;
import org.junit.jupiter.api.Test;

class CrossingTest {
  private static Task task(Runnable work) {
    return new Task() {
      @Override
      public void call() {
        work.run();
      }
    };
  }

  @Test
  void aCallChangesOnlyTheElementsThatItWrote() {
    int[] numbers = new int[1000];
    try (Task meanwhile = task(() -> fill_ints(IntBuffer.wrap(numbers, 300, 700), 700, 2, null))) {
      fill_ints(numbers, 300, 1, meanwhile);
    }
    for (int i = 0; i < numbers.length; i++) assertEquals(i < 300 ? 1 : 2, numbers[i]);

    IntBuffer view = ByteBuffer.allocate(8).asIntBuffer();
    try (Task meanwhile = task(() -> view.put(1, 2))) {
      fill_ints(view, 1, 1, meanwhile);
    }
    assertEquals(IntBuffer.wrap(new int[] {1, 2}), view);
  }

  @Test
  void overlappingSlicesSeeEachOthersWrites() {
    int[] numbers = new int[8];
    IntBuffer whole = IntBuffer.wrap(numbers);
    assertEquals(9, write_then_read(whole.slice(1, 4), whole.slice(3, 4)));
    assertEquals(9, numbers[3]);
  }

  @Test
  void readingPastALimitWorks() {
    assertEquals(3, element(IntBuffer.wrap(new int[] {1, 2, 3}).limit(1), 2));
  }

  @Test
  void aReferenceNeedsAnElement() {
    assertThrows(IndexOutOfBoundsException.class, () -> get_size(new long[0]));
    assertThrows(IndexOutOfBoundsException.class, () -> get_size(LongBuffer.allocate(0)));
    assertThrows(IndexOutOfBoundsException.class, () -> get_size(new LongPointer(0L)));
    assertThrows(IndexOutOfBoundsException.class, () -> get_size(new LongPointer(2L).position(2)));
    assertEquals(0, first_of(new Big(new BytePointer(8))));
  }

  @Test
  void anExceptionPassesThroughAFunctionPointer() {
    assertEquals("bad", assertThrows(RuntimeException.class, () -> parser().call(1)).getMessage());
  }

  @Test
  void emptyStructsTakeNoRegister() {
    int[] received = {0};
    try (Tagged tagged =
             new Tagged() {
               @Override
               public int call(Policy policy, int number) {
                 return number;
               }
             };
        MakesPolicy maker =
            new MakesPolicy() {
              @Override
              public Policy call(int number) {
                received[0] = number;
                return new Policy();
              }
            };
        Widens widens =
            new Widens() {
              @Override
              public Gapped call(Mixed mixed, Gapped gapped, int number) {
                return new Gapped().number(mixed.number() + gapped.number() + number);
              }
            }) {
      assertEquals(42, call_tagged(tagged));
      call_maker(maker);
      assertEquals(42, received[0]);
      assertEquals(7.5, call_widens(widens));
    }
  }
}
