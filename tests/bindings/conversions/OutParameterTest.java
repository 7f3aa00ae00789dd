import static fixtures.Conversions.*;
import static org.junit.jupiter.api.Assertions.*;

import java.util.function.Consumer;
import org.infobind.BytePointer;
import org.infobind.CLongPointer;
import org.junit.jupiter.api.Test;

class OutParameterTest {
  private static String after(String start, Consumer<BytePointer> change) {
    try (Merger merger = new Merger() {
      @Override
      public void merge(BytePointer result) {
        change.accept(result);
      }
    }) {
      BytePointer text = merged(merger, start);
      byte[] bytes = new byte[(int) text.size()];
      text.get(bytes);
      return new String(bytes);
    }
  }

  @Test
  void aStringGrowsAndShrinks() {
    assertEquals("a longer text", after("", text -> text.putString("a longer text")));
    assertEquals("b", after("long", text -> text.putString("b")));
    assertEquals("", after("long", text -> text.putString("")));
    assertEquals("abcd", after("ab", text -> text.position(2).putString("cd").position(0)));
    assertEquals("same", after("same", text -> {}));
  }

  @Test
  void bytesMayHoldZeros() {
    assertEquals("a\0b", after("", text -> text.put(new byte[] {'a', 0, 'b'})));
    assertEquals("x\0", after("long", text -> text.capacity(0).put(new byte[] {'x', 0})));
  }

  @Test
  void aVectorGrows() {
    try (Merger merger = new Merger() {
      @Override
      public void list(IntVector result) {
        result.push_back(5);
      }

      @Override
      public void count(CLongPointer result) {
        for (int i = 0; i < 1000; i++) result.put(i, (long) i * i);
      }
    }) {
      assertEquals(5, listed(merger).get(0));
      CLongPointer squares = counted(merger);
      assertEquals(1000, squares.size());
      assertEquals(999 * 999, squares.get(999));
    }
  }

  @Test
  void noOtherPointerGrows() {
    assertThrows(IndexOutOfBoundsException.class, () -> new BytePointer(2).putString("long"));
  }
}
