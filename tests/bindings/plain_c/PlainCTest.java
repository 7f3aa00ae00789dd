import static fixtures.PlainC.*;
import static org.junit.jupiter.api.Assertions.*;

import fixtures.PlainC;
import org.junit.jupiter.api.Test;

class PlainCTest {
  @Test
  void headersThatAreNotCppAreReadAsC() {
    object o = new object()._class(10).references(2)._private(true);
    o._this()._new(7);
    assertEquals(11, bump(o));
    assertEquals(1, calls());
    assertEquals(2, o.references());
    assertTrue(o._private());
    assertEquals(7, inner_of(o)._new());
    assertEquals(12, WIDTH);
    assertEquals("c99", NAME);
  }

  @Test
  void c99FeaturesWork() {
    assertEquals(8, twice(4));
    assertEquals(4, corner(2, new double[] {1, 2, 3, 4}));
    assertEquals(-2, rotate(new double[] {1, 2}).get(0));
  }

  @Test
  void aMissingSymbolFailsOnlyItsOwnCall() {
    assertTrue(assertThrows(UnsatisfiedLinkError.class, PlainC::absent_function)
            .getMessage()
            .contains("absent_function"));
    assertThrows(UnsatisfiedLinkError.class, () -> absent_variable());
    assertThrows(UnsatisfiedLinkError.class, PlainC::uses_absent);
  }
}
