import static fixtures.Moved.*;
import static org.junit.jupiter.api.Assertions.*;

import fixtures.Moved;
import java.nio.*;
import org.infobind.*;
import org.infobind.annotation.*;
import org.junit.jupiter.api.Test;

class ConventionsTest {
  @Test
  void theCHeadersAreReadButNotBound() {
    assertEquals(Integer.MAX_VALUE, largest());
    assertEquals(3, abs(-3));
    assertFalse(Reflection.hasField(Moved.class, "INT_MAX"));
  }

  @Test
  void aResultVariesWithTheOverload() {
    assertEquals("bc", rest_of("abc"));
    assertEquals("bc", rest_of(new BytePointer("abc")).getString());
    assertEquals("abab", doubled("ab"));
    assertEquals(2, tail_of(new FloatPointer(1f, 2f)).get());
    assertEquals(FloatBuffer.wrap(new float[] {2}), tail_of(FloatBuffer.wrap(new float[] {1, 2})));
    assertArrayEquals(new float[] {2, 3}, tail_of(new float[] {1, 2, 3}));
  }

  @Test
  void anOwnedResultStaysAPointer() {
    try (BytePointer copy = copy_of("abc")) {
      assertEquals("abc", copy.getString());
      assertEquals(0, copy.referenceCount());
    }
  }

  @Test
  void aPointerToAPointerTakesArraysAndBuffers() {
    int[] array = {4};
    assertEquals(5, bump(array));
    assertEquals(5, array[0]);
    IntBuffer buffer = IntBuffer.wrap(new int[] {0, 8}).position(1);
    assertEquals(9, bump(buffer));
    assertEquals(9, buffer.get(1));
    assertEquals(-1, bump((int[]) null));
    assertEquals('a', advance(new byte[] {'a', 'b'}));
    IntPointer given = new IntPointer();
    give(given);
    assertEquals(7, given.get());
  }

  static class LosesAnAddress {
    public static void main(String[] args) {
      give(new int[0]);
      advance(new byte[] {'a'});
      assertThrows(IllegalStateException.class, () -> give(new int[1]));
      System.out.print("refused");
    }
  }

  @Test
  void allChecksRefuseToLoseAnAddress() {
    assertEquals("refused", Jvm.run(LosesAnAddress.class, "-Dorg.infobind.checks=all"));
  }

  @Test
  void aComputedMacroHasAMethodToo() {
    assertEquals(513, END_CODE);
    assertEquals(513, END_CODE());
    assertEquals(Reflection.set(), Reflection.overloads(Moved.class, "PLAIN_CODE"));
  }

  @Test
  void aMacroGoesIntoTheStructAroundIt() {
    assertEquals(1, Packet.PACKET_FIRST);
    assertEquals(2, Packet.Header.HEADER_KIND);
    assertEquals(2, Packet.Header.HEADER_KIND());
    assertEquals(3, Packet.PACKET_IN_UNION);
    assertEquals(4, Packet.PACKET_LAST);
    assertEquals(5, Moved.AFTER_PACKET);
    assertFalse(Reflection.hasField(Moved.class, "PACKET_LAST"));
  }

  @Test
  void aTypeRuleAppliesWhereAMacroSpellsTheType() {
    assertTrue(negated(false));
    IntPointer flag = new IntPointer(1L);
    raise_flag(flag, 3);
    assertEquals(3, flag.get());
    assertEquals(12L, same_token(12L));
    Switch light = new Switch().on(true).level(2);
    assertTrue(light.on());
    assertEquals(2, light.level());
  }

  @Test
  void eachTypedefOfATagHasAClass() throws NoSuchMethodException {
    SET set = the_set();
    assertEquals(3, set_count(set));
    assertEquals(3, tree_count(set));
    assertEquals(2, bag_count(new BAG(new TREE().count(2))));
    assertEquals(int.class, Moved.class.getMethod("bag_count", SET.class).getReturnType());
    assertEquals(session.class, session_t.class.getSuperclass());
    assertFalse(is_open(new session_t()));
  }

  @Test
  void eachSpellingOfAnInstanceHasItsClass() {
    DoubleCell cell = new RealCell();
    cell.set(2.5);
    assertEquals(2.5, cell.value());
  }

  @Test
  void aCallbackHasAClassForEachForm() {
    IntPointer other = new IntPointer(new int[] {20});
    assertEquals(7, redirect(new Hook_IntPointer() {
      @Override
      public void call(@Cast("int**") @ByPtrPtr IntPointer place) {
        other.put(other.get() + place.get());
        give(place);
      }
    }));
    assertEquals(21, other.get());
    assertEquals(21, redirect(new Hook_PointerPointer() {
      @Override
      @SuppressWarnings({"rawtypes", "unchecked"})
      public void call(PointerPointer place) {
        place.put(0, other);
      }
    }));
    assertEquals(3, tell(new Hear_String() {
      @Override
      public int call(String text) {
        return text.length();
      }
    }));
    assertEquals(6, ask(new Int_Source() {
      @Override
      public int call() {
        return 6;
      }
    }));
  }

  @Test
  void nullStandsForADefaultArgument() {
    assertEquals(146, mix(null, null, null, 100));
    assertEquals(12, mix(new Ink(2), new Ink(3), new Dot().x(7), 0));
    assertEquals(7, drain(null, 2));
    assertEquals(7, spare().amount());
    assertEquals(12, new Brush().dip(null, 2));
    Ink ink = new Ink(1);
    assertTrue(is_same(ink, ink));
    assertThrows(NullPointerException.class, () -> mix(new Ink((Pointer) null), null, null, 0));
  }

  @Test
  void aDefaultThatGlueCannotWriteIsReported() {
    assertEquals(8, new Brush().wipe());
    assertEquals(6, new Brush().wipe(new Ink(3), 2));
    assertThrows(NullPointerException.class, () -> new Brush().wipe(null, 2));
    assertTrue(Report.reason("paint::Brush::wipe(const paint::Ink&, int)").contains("null cannot"));
  }

  @Test
  void aVectorOfObjectsCrossesAsItsElements() {
    Dot dots = new Dot(2);
    dots.position(1).x(4).position(0).x(3);
    assertEquals(7, total(dots));
  }

  @Test
  void aSequenceOfPairsHasTheirAccessors() {
    Names list = names().first(0, 2).second(0, "two");
    assertEquals(2, list.first(0));
    assertEquals("two", list.second(0).getString());
    assertThrows(IndexOutOfBoundsException.class, () -> list.first(1));
    assertEquals("b", new Names(new int[] {1, 2}, new String[] {"a", "b"}).second(1).getString());
    assertEquals(0.5f, scores().second(1, 0));
    assertEquals(5, new Scores(new int[][] {{4, 5}}, new float[][] {{0, 1}}).first(0, 1));
  }

  @Test
  void aCallbackTakesABufferOfOneElement() {
    assertEquals(6, feed(new Eat_ShortBuffer() {
      @Override
      public int call(java.nio.ShortBuffer food) {
        return food.put(0, (short) (food.get(0) + 1)).remaining();
      }
    }));
  }

  @Test
  void aMacroNamesTheFunctionAfterIt() {
    assertEquals(7, digit_sum(34));
    try (Row row = new Row()) {
      assertEquals(1, row.first());
      assertEquals(20, row.cell(2));
    }
  }

  @Test
  void aSmallNumberIsAVectorsElementAndNotItsSize() {
    try (Bytes bytes = new Bytes((byte) 3)) {
      assertArrayEquals(new byte[] {3}, bytes.get());
      assertArrayEquals(new byte[] {5}, bytes.put((byte) 5).get());
    }
  }
}
