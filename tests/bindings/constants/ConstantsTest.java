import static fixtures.Constants.*;
import static org.junit.jupiter.api.Assertions.*;

import fixtures.Constants;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConstantsTest {
  @Test
  void theCompilerGivesEachMacroItsTypeAndValue() {
    assertEquals(List.<Object>of(1.25, 1L << 40, true, -1, Long.MIN_VALUE, 1f / 3,
                     Float.NEGATIVE_INFINITY, (byte) 'A', 8L),
        List.<Object>of(RATIO_ALIAS, WIDE_BIT, IS_WIDE, ALL_BITS, SMALLEST, THIRD, ENDLESS, LETTER,
            POINTER_BYTES));
  }

  @Test
  void stringsArePreservedExactly() {
    assertEquals("net::", SCOPE_TEXT);
    assertEquals("net::http", JOINED);
    assertEquals("a\0b", WITH_NUL);
    assertEquals("\"; } \\"
            + "u0022 */ \n\t é 😀",
        HOSTILE);
    assertEquals("\211PNG", NOT_UTF8);
  }

  @Test
  void pointersAndStructsAreConstantsToo() {
    assertNull(KEEP);
    assertEquals(-1, COPY.address());
    assertEquals(255, GREEN_ADDRESS.green());
    assertEquals(255, GREEN_RED.get(1));
    assertEquals(255, RED().red());
  }

  @Test
  void macrosThatAreNoConstantsDisturbNoOthers() {
    assertEquals(7, AFTER_THE_BAD_ONES);
    for (String name :
        List.of("OPEN_BRACE", "OPENS_TOO", "STATEMENT", "A_TYPE", "A_LIST", "TODAY")) {
      assertEquals("it is not an expression", Report.reason(name), name);
    }
    assertEquals(
        "a function-like macro needs a cppTypes rule with its signature", Report.reason("TWICE"));
    assertFalse(Reflection.hasField(Constants.class, "GONE"));
  }

  @Test
  void enumeratorsHaveTheirUnderlyingType() {
    assertEquals(List.<Object>of(0L, 0x100000000L, -1, 0, 1, false, true),
        List.<Object>of(MaskNone, MaskTop, FIRST, SECOND, _native, Port, Side_Starboard));
  }

  @Test
  void scopedEnumeratorsThatClashKeepOnlyTheirFullNames() {
    assertEquals(11, swing(Door_Shut, Valve_Open));
    assertEquals(Door_Ajar, Ajar);
    assertFalse(Reflection.hasField(Constants.class, "Open"));
  }

  @Test
  void constantVariablesAreFieldsAndGetters() {
    assertEquals(42, kAnswer);
    assertEquals(42, kAnswer());
    assertEquals("acme", kVendor);
    assertEquals("acme", kVendor().getString());
  }

  @Test
  void declarationsComeOutOfMacros() {
    assertEquals(2 * 'X', extentX(2));
    assertEquals('Y', extentY(1));
  }

  @Test
  void aCommentCannotBreakOutOfItsJavadoc() {
    assertEquals(3, documented(3));
    assertTrue(Report.source("fixtures/Constants.java")
            .contains("Ends early? *&#47; class Broken { &#92;u000a"));
  }
}
