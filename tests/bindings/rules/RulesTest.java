import static fixtures.Rules.*;
import static org.junit.jupiter.api.Assertions.*;

import fixtures.Marked;
import fixtures.Rules;
import fixtures.RulesHelper;
import fixtures.SharedHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Supplier;
import org.infobind.*;
import org.junit.jupiter.api.Test;

class RulesTest {
  private static void assertSkipped(String name, String ending) {
    assertEquals(Reflection.set(), Reflection.overloads(Rules.class, name));
    assertTrue(Report.reason(name).endsWith(ending), Report.reason(name));
  }

  @Test
  void skipLeavesOutEachKindOfTarget() {
    assertSkipped("hidden", "skips it");
    assertSkipped("uses_secret", "skips");
    assertSkipped("from_unwanted", "skips its header");
    assertSkipped("beta", "skips the macro call that declares it");
    assertEquals(1, alpha());
    assertEquals(Reflection.set(), Reflection.overloads(Pair.class, "second"));
    assertFalse(Reflection.hasField(Rules.class, "HIDDEN_VALUE"));
    assertEquals(0, SHOWN_VALUE);
  }

  @Test
  void matchFillsOnlyWhatAnExactRuleLeavesUnset() {
    assertSkipped("internal_detail", "skips it");
    assertEquals(5, internal_but_public());
  }

  @Test
  void linePatternsDropRangesAndSingleLines() {
    assertSkipped("in_range", "skips its line");
    assertSkipped("dropped_line", "skips its line");
  }

  @Test
  void defineSteersTheParserAlone() {
    assertEquals(Reflection.set(), Reflection.overloads(Rules.class, "with_built_in"));
    assertSkipped("parser_only", "the glue's compiler does not see this declaration");
    assertEquals(1, MODE);
    assertEquals(4, level());
  }

  @Test
  void cppTextReplacesOrSuppressesAMacro() {
    assertEquals(128, DOUBLE_BUFFER);
    assertFalse(Reflection.hasField(Rules.class, "NOISE"));
  }

  @Test
  void annotationsReachTheJava() throws NoSuchMethodException {
    assertTrue(Rules.class.getMethod("outdated").isAnnotationPresent(Deprecated.class));
    assertEquals("by rule", Rules.class.getMethod("marked").getAnnotation(Marked.class).value());
    assertFalse(Rules.class.getMethod("marked").isAnnotationPresent(Deprecated.class));
  }

  @Test
  void valueTypesConvertNumbers() {
    assertEquals(0xffffffffL, last_index());
    assertTrue(invert(false));
    assertEquals(42, next_token(41));
  }

  @Test
  void pointerTypesChooseFormsAndNameClasses() {
    assertEquals(Reflection.set("(ShortPointer)", "(short[])"),
        Reflection.overloads(Rules.class, "second_bits"));
    assertEquals(6, second_bits(new short[] {5, 6}));
    assertEquals("less", motto());
    assertEquals("more", new Labelled().label("more").label());
    assertEquals(4, new FloatVector().sizeof());
    assertEquals(8, new DoubleVector().sizeof());
    assertEquals(SharedHandle.class, shared_at(16).getClass());
  }

  @Test
  void aResultTakesTheFirstEntryEvenAnArrayOrABuffer() {
    int[] cells = {1, 2, 3};
    assertSame(cells, cells_from(cells, 0));
    assertArrayEquals(new int[] {3}, cells_from(cells, 2));
    assertEquals(
        FloatBuffer.wrap(new float[] {2}), next_weight(FloatBuffer.wrap(new float[] {1, 2})));
  }

  @Test
  void javaNamesRename() {
    assertEquals(8, newName());
    assertEquals(9, NEW_CONSTANT);
    assertEquals(2, new Pair().left(2).left());
  }

  @Test
  void purifyImmutableAndBeanifyShapeAClass() {
    assertEquals(1, Sealed.class.getConstructors().length);
    assertEquals(3, make_sealed().value());
    assertEquals(Reflection.set("()"), Reflection.overloads(Sealed.class, "value"));
    assertEquals(4, new Bean().setWidth(4).getWidth());
  }

  @Test
  void cppTypesGiveMacrosAndTypedefsATypeAndTranslateChoosesWhen() {
    assertEquals(7, LARGER(7, 2));
    assertEquals(5, read_raw(new IntPointer(new int[] {5})));
    assertEquals(List.<Object>of(1L, 40, 40, 11),
        List.<Object>of(SMALL, AT_LOAD, AT_LOAD(), AT_COMPILE_TIME));
    assertEquals(Reflection.set(), Reflection.overloads(Rules.class, "AT_COMPILE_TIME"));
  }

  @Test
  void aBaseClassOrADeleterFreesExactlyOnce() {
    for (Supplier<Resource> make :
        List.<Supplier<Resource>>of(Resource::create, Rules::owned_new)) {
      Resource closed = make.get();
      make.get();
      closed.close();
      closed.close();
      Garbage.collect();
      assertEquals(0, live_resources());
      assertThrows(IllegalStateException.class, () -> resource_free(closed));
    }
    resource_free(owned_new());
    Garbage.collect();
    assertEquals(0, live_resources());
  }

  @Test
  void ownedResultsAreFreed() {
    BytePointer copy = copy_text(new BytePointer("abc"));
    assertTrue(copy.releaseReference());
    assertEquals("abc", copy_text("abc").getString());
    assertEquals("abc", copy_label("abc"));
  }

  @Test
  void criticalCallsTakeEveryForm() {
    float[] y = {10, 20, 30};
    assertEquals(11, pinned_axpy(2, new float[] {1, 2}, y));
    FloatBuffer direct =
        ByteBuffer.allocateDirect(4).order(ByteOrder.nativeOrder()).asFloatBuffer().put(0, 5);
    pinned_axpy(1, direct, FloatBuffer.wrap(y).position(2));
    assertArrayEquals(new float[] {11, 22, 35}, y);
    assertTrue(
        Report.source("fixtures/Rules.java").contains("pinned_axpy$FILJLJ(n, x, 0L, y, 0L)"));
  }

  @Test
  void objectifiedFunctionsImplementTheHelper() {
    RulesHelper helper = new Rules();
    assertEquals(6, helper.triple(2));
    assertEquals(1, stays_static());
  }
}
