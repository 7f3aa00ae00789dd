import static fixtures.Conversions.*;
import static org.junit.jupiter.api.Assertions.*;

import java.util.function.Consumer;
import org.infobind.BytePointer;
import org.infobind.CLongPointer;
import org.infobind.IntPointer;
import org.infobind.OutParameters;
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
  void anOverrideThatCppCannotCallIsNotIgnored() {
    try (Merger merger = new Merger() {
      @Override
      public void list(IntPointer result) {}
    }) {
      String message =
          assertThrows(UnsupportedOperationException.class, () -> listed(merger)).getMessage();
      assertTrue(message.endsWith("override list(fixtures.Conversions.IntVector)"), message);
    }
  }

  private static int levels(boolean wantsUnique, Runnable work) {
    try (Merger merger = new Merger() {
      @Override
      public void make(int unused, Detector unique, Detector shared) {
        work.run();
      }
    }) {
      return made(merger, wantsUnique);
    }
  }

  @Test
  void smartPointersTakeObjects() {
    assertEquals(2, levels(true, () -> {}));
    assertEquals(0, levels(true, () -> OutParameters.set(2, null)));
    Detector taken = new Detector().level(7);
    try (Detector shared = new Detector().level(5)) {
      assertEquals(75, levels(true, () -> {
        OutParameters.set(1, taken);
        OutParameters.set(2, shared);
      }));
      assertThrows(IllegalStateException.class, taken::level);
      assertEquals(5, shared.level());
    }
    try (Detector unwanted = new Detector().level(5)) {
      assertEquals(2, levels(false, () -> OutParameters.set(1, unwanted)));
      assertEquals(5, unwanted.level());
    }
  }

  @Test
  void onlyASmartPointerOfTheRunningOverrideCanBeSet() {
    assertThrows(
        IllegalArgumentException.class, () -> levels(true, () -> OutParameters.set(0, null)));
    assertThrows(
        ClassCastException.class, () -> levels(true, () -> OutParameters.set(1, new Image())));
    assertThrows(IllegalStateException.class, () -> OutParameters.set(1, null));
  }

  @Test
  void noOtherPointerGrows() {
    assertThrows(IndexOutOfBoundsException.class, () -> new BytePointer(2).putString("long"));
  }
}
