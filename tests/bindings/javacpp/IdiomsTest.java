import static fixtures.Moved.*;
import static org.junit.jupiter.api.Assertions.*;

import fixtures.Moved;
import java.nio.*;
import java.util.*;
import org.infobind.*;
import org.junit.jupiter.api.Test;

class IdiomsTest {
  @Test
  void aSkippedProxyTakesTheClassesOfItsTypedef() {
    assertEquals(4, count_of(new Image()));
    assertEquals(9, count_of(new Mask()));
    assertEquals(5, count_or((Mask) null, 1));
    assertTrue(Report.reason("count_unrelated").contains("C++ does not convert"));
  }

  @Test
  void aTypedPointerAsBaseReadsTheWholeStruct() {
    DoublePointer pair = duo(1, 2);
    assertEquals(2, pair.get(1));
    assertThrows(IndexOutOfBoundsException.class, () -> pair.get(2));
    List<Double> parts = new ArrayList<>();
    pair.forEach(parts::add);
    assertEquals(List.of(1.0, 2.0), parts);

    Duo array = new Duo(2);
    array.position(1).put(1, 8);
    assertEquals(8, array.parts(1));
    assertEquals(8, array.position(0).get(3));
  }

  @Test
  void aStructKeepsItsSizeMethodUnderATypedPointer() {
    Area area = new Area().width(3).height(4);
    assertEquals(3, area.size().width());
    assertEquals(4, area.get(3));
    area.put(1, 6);
    assertEquals(6, area.y());
    assertEquals(IntBuffer.wrap(new int[] {0, 6, 3, 4}), area.asBuffer());
    assertEquals(2, new Span().from(2)._iterator());
  }

  @Test
  void aPresetsOwnClassIsNotGeneratedAgain() {
    assertEquals(2, descriptor_of(stderr()));
    Tally tally = new Tally();
    tally.next();
    assertEquals(1, count_in(tally));
  }

  @Test
  void aKeyMayWriteVoidForNoParameters() {
    assertTrue(is_set(Loader.addressof("abort")));
  }

  @Test
  void aMarkerWordBecomesItsAnnotation() throws ReflectiveOperationException {
    var method = Moved.class.getMethod("watts");
    assertTrue(method.isAnnotationPresent(Deprecated.class));
    assertEquals(40, method.invoke(null));
  }

  @Test
  void aNativeOnACallableFieldCallsIt() {
    assertEquals(5, new Grid().size().width());
    assertEquals(6, new Grid().size(1));
  }

  @Test
  void aNativeTakesAnyBuffer() {
    assertEquals(9, second_byte(ByteBuffer.allocateDirect(2).put(1, (byte) 9)));
    assertEquals(2, second_byte(ShortBuffer.wrap(new short[] {0x0202})));
  }

  @Test
  void aKeywordInACppTextIsNoMarker() {
    assertEquals(12, Limits.most);
  }

  @Test
  void aTypedefStandsInForASkippedElement() {
    try (Tuples tuples = new Tuples()) {
      measure(tuples);
      assertEquals(2.0, tuples.get(0).get(1));
    }
  }

  @Test
  void aBaseMakesObjectsOfItsSubclassWhoseConstructorHasAShortKey() {
    try (Shade shade = new Shade(1)) {
      assertEquals(2, shade.level());
      assertEquals(8, Shade.GREYS_LEVEL);
      assertEquals(12, Shade.BYTES);
    }
  }

  @Test
  void theHeaderTellsThatANativeTakesAString() {
    try (org.infobind.BytePointer text = new org.infobind.BytePointer("from")) {
      sign(text);
      assertEquals("from Ada", text.getString());
    }
  }
}
