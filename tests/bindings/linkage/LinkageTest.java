import static fixtures.Linkage.*;
import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class LinkageTest {
  @Test
  void cppFunctionsKeepTheirMangledSymbols() {
    assertEquals(6, area(2, 3));
    assertEquals(4, scaled(2));
    assertEquals(6, scaled(2.0));
    int[] value = {1};
    increment(value, 2);
    assertEquals(3, value[0]);
    assertThrows(NullPointerException.class, () -> increment((int[]) null, 1));
  }

  @Test
  void theFirstOfTwoClashingOverloadsKeepsTheName() {
    assertEquals(1, feed(new int[1]));
    assertTrue(
        Report.reason("feed").endsWith("has the same Java signature; rename one with javaNames"));
    assertTrue(Report.reason("peek").startsWith("it repeats the declaration at "));
    assertEquals(3, feed(new long[1]));
    assertEquals(4, feedUnsigned(new long[1]));
  }

  @Test
  void noExceptionCrossesEvenCLinkage() {
    assertEquals(
        "négatif 😀", assertThrows(RuntimeException.class, () -> checked_root(-1)).getMessage());
    assertEquals("C++ exception of type int: 42",
        assertThrows(RuntimeException.class, () -> checked_root(0)).getMessage());
    assertEquals(1, checked_root(1));
  }

  @Test
  void staticLibrariesAreLinkedIn() {
    assertEquals(2, from_archive(1));
  }

  @Test
  void aStructWithDefaultValuesIsNeverZeroedInstead() {
    assertEquals(3, make_preset().width());
    assertEquals(3, new Preset().width());
  }

  @Test
  void methodsThatTheLibraryLacksAreReported() {
    assertEquals("the linked libraries do not define it", Report.reason("Widget::size"));
    assertEquals(1, Widget.class.getConstructors().length);
  }

  @Test
  void aCallBySymbolPassesWhatACallByNameWould() {
    Gauge gauge = new Gauge(7);
    gauge.level().put(10);
    assertEquals(-(10 - 3 + 65535 + 0.5 + (1L << 40) + 2 + 0.25),
        gauge.mix(true, (byte) -3, (short) 65535, 0.5f, 1L << 40, 2, 0.25));
    assertEquals("e is 0",
        assertThrows(
            RuntimeException.class, () -> gauge.mix(false, (byte) 0, (short) 0, 0, 0, 0, 0))
            .getMessage());
    assertEquals(10, Gauge.level_of(gauge));
    assertEquals(13, gauge.plus(new Gauge(3)));
    assertEquals(10, unchecked_level(gauge));
  }
}
