import static fixtures.Classes.*;
import static org.junit.jupiter.api.Assertions.*;

import fixtures.Classes;
import java.io.IOException;
import java.util.NoSuchElementException;
import org.infobind.BytePointer;
import org.infobind.CppException;
import org.infobind.Pointer;
import org.infobind.PointerScope;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ClassesTest {
  @BeforeEach
  void noCounterIsLeft() {
    Garbage.collect();
    assertEquals(0, Counter.live());
  }

  @Test
  void everyPrefixOfDefaultArgumentsIsAnOverload() {
    assertEquals(3, new Counter().next());
    assertEquals(7, new Counter(5).next());
    assertEquals(6, new Counter(5, 1).next());
    assertEquals("none", new Counter(5, 1).name().getString());
    assertEquals("é😀", new Counter(5, 1, "é😀").name().getString());
  }

  @Test
  void constructorsAndValuesOwn() {
    try (Counter counter = new Counter(3); Counter twice = counter.twice();
        Counter copy = new Counter(counter)) {
      assertEquals(3, Counter.live());
      assertEquals(6, twice.value());
      assertNotEquals(counter.address(), copy.address());
      assertEquals(6, copy.put(twice).value());
    }
    assertEquals(0, Counter.live());
    try (PointerScope scope = new PointerScope()) {
      assertEquals(1, Counter.make_owned().value());
      assertSame(scope, PointerScope.getInnerScope());
    }
    assertEquals(0, Counter.live());
  }

  @Test
  void deleteFreesWhatCppLeftToTheCaller() {
    Counter made = Counter.make();
    made.close();
    assertEquals(1, Counter.live());
    made.delete();
    assertEquals(0, Counter.live());
    assertThrows(IllegalStateException.class, made::next);
    assertThrows(IllegalStateException.class, () -> new Classes.Record().counter().delete());
  }

  @Test
  void aClosedOrNullReceiverThrows() {
    Counter counter = new Counter();
    var cell = counter.cell();
    counter.close();
    assertThrows(IllegalStateException.class, counter::next);
    assertThrows(IllegalStateException.class, cell::get);
    assertThrows(NullPointerException.class, () -> new Counter((Pointer) null).next());
    assertThrows(NullPointerException.class, () -> sides_of(null));
    assertEquals("a negative start",
        assertThrows(RuntimeException.class, () -> new Counter(-1)).getMessage());
  }

  @Test
  void staticMembersAndNestedTypesBelongToTheirClass() {
    assertEquals(12, Counter.kLimit);
    assertEquals(5, Counter.kUndefined());
    assertEquals(1, Counter.Fast);
    Counter.Range range = new Counter(4).range();
    assertEquals(4, range.high());
    Classes.Record.motto("stop");
    assertEquals("stop", Classes.Record.motto().getString());
    assertEquals(Reflection.set(), Reflection.overloads(Counter.class, "hidden"));
  }

  @Test
  void namesThatPointerHasAreOverriddenOrEscaped() {
    Counter counter = new Counter(0);
    assertTrue(counter.isNull());
    assertEquals(99, counter._capacity());
    assertEquals(3, counter._toString());
    assertEquals(2, counter.which());
    counter.close();
    assertEquals(0, Counter.live());
  }

  @Test
  void operatorsHaveJavaNames() {
    Vec v = new Vec(1, 2);
    assertTrue(v.add(v).equals(new Vec(2, 4)));
    assertEquals(-1, v.subtract().x());
    assertEquals(0, subtract(v, v).y());
    assertEquals(6, multiply(3, v).y());
    assertEquals(5, v.dot(v));
    assertEquals(5, v.multiplyPut(2).increment().y());
    v.get(0).put(7);
    assertEquals(24, v.apply(2));
    assertTrue(v.asBoolean() && new Vec().lessThanEquals(v));
    assertEquals("7", v.asBytePointer().getString());
  }

  @Test
  void onlyUsableConstructorsExist() {
    assertEquals(4, Sealed.instance().id());
    assertEquals(1, Sealed.class.getConstructors().length);
    assertEquals(1, Shape.class.getConstructors().length);
    assertEquals(2, NoDefault.class.getConstructors().length);
    assertEquals('x', new Inheriting((byte) 'x').code());
  }

  @Test
  void aClashingConstructorBecomesAFactory() {
    assertTrue(new Signed(1).is_signed());
    assertEquals(0, new Signed(1).asInt() + new Signed(1).asInt_UInt());
    assertFalse(Signed.of_UInt(1).is_signed());
  }

  @Test
  void anArrayConstructorMakesEveryElement() {
    try (Classes.Record records = new Classes.Record(3)) {
      assertEquals(3, Counter.live());
      records.position(2).title("last");
      assertEquals("", records.position(0).title().getString());
      assertEquals("last", records.getPointer(2).title().getString());
      assertThrows(IndexOutOfBoundsException.class, () -> records.position(3).title());
    }
    assertEquals(0, Counter.live());
    assertThrows(IllegalArgumentException.class, () -> new Classes.Record(-1));
  }

  @Test
  void fieldsOfClassTypeAreViewedAndAssigned() {
    Classes.Record record = new Classes.Record().tags(1, "b").counter(new Counter(9));
    Counter view = record.counter();
    assertEquals(11, view.next());
    assertEquals(11, record.counter().value());
    assertEquals("b", record.tags(1).getString());
    assertEquals(12, record.limit_ref());
    assertThrows(IndexOutOfBoundsException.class, () -> record.tags(2));
    record.close()
    ;
    assertThrows(IllegalStateException.class, view::next);
  }

  @Test
  void textOutlivesTheCallThatMayPointIntoIt() {
    String text = "long enough not to be stored in the string itself";
    View ofString = new View(text);
    View ofChars = new View(text, 5);
    BytePointer chars = chars_of(text);
    Garbage.collect();
    assertEquals("x".repeat(60), new View("x".repeat(60)).data().getString());
    assertEquals(text, ofString.data().getString());
    assertEquals(text.substring(5), ofChars.data().getString());
    assertEquals(text, chars.getString());
  }

  @Test
  void constructorsAndSettersKeepTheirArguments() {
    Holder holder = new Holder(new Counter(1));
    holder.setCounter(new Counter(2));
    holder.setCounter(new Counter(3));
    holder.addCounter(new Counter(4));
    holder.addCounter(new Counter(5));
    Garbage.collect();
    assertEquals(4, Counter.live());
    assertEquals(3, holder.read());
    holder.close();
  }

  @Test
  void whatIsMovedFromIsClosed() {
    Token token = mint(4);
    assertEquals(4, spend(token));
    assertThrows(IllegalStateException.class, token::id);
    Counter counter = new Counter(8);
    assertEquals(2, take(counter));
    assertEquals(8, steal(counter));
    assertThrows(IllegalStateException.class, counter::value);
    Wallet wallet = new Wallet();
    wallet.tokens().push_back(mint(1));
    assertEquals(1, wallet.tokens().get(0).id());
    assertEquals(1, count_tokens(wallet));
  }

  @Test
  void aBaseThatLiesElsewhereIsFound() {
    Square square = new Square();
    assertNotEquals(square.address(), new Tagged(square).address());
    assertEquals(4, new Square(new Pointer(square)).sides());
    assertEquals(5, square.tag());
    assertEquals(6, square.tag(6).read_tag());
    assertEquals(6, tag_of(square));
    assertEquals(6, tag_by_value(square));
    assertEquals(-1, tag_of(null));
    assertEquals(6, new Link().target(square).target().tag());
    assertEquals(4, sides_of(square.asShape()));
    assertEquals(4, new Square(new Tagged(square)).sides());
  }

  @Test
  void aDiamondHasOneTop() {
    Bottom bottom = new Bottom();
    bottom.asRight().level(9);
    assertEquals(9, bottom.level());
    assertEquals(2, new Bottom(bottom.asTop()).left());
    assertEquals(3, new Bottom(bottom.asRight()).asRight().right());
    assertTrue(new Bottom(new Top(new Left())).isNull());
    assertThrows(ClassCastException.class, () -> new OverBare(new Bare()));
  }

  @Test
  void aCastReachesAFurtherBase() {
    assertEquals(4, new Shape(new Square()).sides());
    assertEquals(3, new Right(new Bottom()).right());
    assertEquals(3, new East(new Bottom()).right());
    assertEquals(3, new Right(new Low()).right());
    assertEquals(1, new Top(new Low()).level());
    assertTrue(new Right(new Bottom((Pointer) null)).isNull());
  }

  @Test
  void aMethodThatJavaCannotOverrideGetsAnotherName() {
    Triangle triangle = new Triangle();
    assertEquals(3, triangle.self().sides());
    assertEquals(1, triangle.size());
    assertEquals(2, triangle._size());
    assertEquals(2, triangle._kind());
  }

  @Test
  void flattenCopiesMembers() {
    Flat flat = new Flat().mixed(7);
    assertEquals(7, flat.mix());
    assertEquals(7, mixed_of(flat.asMixin()));
    assertEquals(Tagged.class, Flat.class.getSuperclass());
  }

  @Test
  void skipReachesSubclassesUnlessBaseRescuesThem() {
    assertTrue(Report.reason("shop::AlsoBanned").endsWith("skips it"));
    assertEquals(Reflection.set(), Reflection.overloads(Classes.class, "use_banned"));
    assertEquals(8, new Rescued().id());
  }

  @Test
  void rulesShapeAccessorsAndDefaults() {
    assertEquals("x", new Bean().setLabel("x").setWeight(2).getLabel().getString());
    assertEquals(Reflection.set("()"), Reflection.overloads(Frozen.class, "label"));
    assertEquals(Reflection.set("(int, int)"), Reflection.overloads(Terse.class, "pick"));
    assertEquals(1, Terse.class.getConstructors().length);
  }

  @Test
  void enumerateMakesAJavaEnum() {
    assertSame(Color.Green, other(Color.Red));
    assertSame(Color.Red, other((byte) 200));
    assertSame(Color.Green, Color.Lime.intern());
    assertSame(Color.Green, new Paint().color(Color.Lime).color());
    assertThrows(IllegalArgumentException.class, Classes::no_color);
  }

  @Test
  void theNearestExceptionRulePicksTheClass() {
    assertThrown(CppException.class, "C++ exception of type int: 42", 0);
    assertThrown(IllegalStateException.class, "closed", 1);
    assertThrown(NoSuchElementException.class, "no more", 2);
    assertThrown(IOException.class, "from afar", 3);
    assertThrown(IndexOutOfBoundsException.class, "too far", 4);
    assertThrown(CppException.class, "other", 5);
    assertEquals("made", new SoldOut("made").what().getString());
  }

  private static void assertThrown(Class<? extends Throwable> type, String message, int how) {
    assertEquals(message, assertThrowsExactly(type, () -> Classes.fail(how)).getMessage());
  }

  @Test
  void instancesAreNamedByRuleOrByType() {
    assertEquals(5, new Ints(2).items(1, 3).sum());
    assertEquals(2.0, new Ints(2).asReal());
    assertEquals(2, new Ints(2).lid().grip());
    FloatBox3 triple = triple();
    assertEquals(1.5f, triple.first());
    assertEquals(3, FloatBox3.kCount);
    assertEquals(4, FloatBox3.Back);
    DoubleBox crate = new Crate(2.5);
    assertEquals(5, crate.sum_twice());
    IntDoublePack pack = pack();
    assertEquals(3.5, pack.add(1, 2.5));
  }

  @Test
  void aMemberThatCannotCompileIsSkippedAlone() {
    assertEquals(9, halves().first().bits());
    assertEquals(Reflection.set(), Reflection.overloads(HalfBox.class, "sum"));
    assertEquals(Reflection.set(), Reflection.overloads(HalfBox.class, "sum_twice"));
    assertTrue(Report.reason("shop::Box<shop::Half>::sum").startsWith("its glue does not compile"));
  }

  @Test
  void instancesAreFollowedToAStatedDepth() {
    assertEquals(1, endless().deeper().deeper().deeper().ok());
    assertEquals(
        Reflection.set(), Reflection.overloads(IntEndlessEndlessEndlessEndless.class, "deeper"));
  }

  @Test
  void rulesInstantiateFunctionTemplates() {
    assertEquals(3, largest(3, 2));
    assertEquals(4, largest(3, 2, 4));
    assertEquals(2.5f, largerFloat(1, 2.5f));
    assertEquals(Reflection.set("(int, int)", "(int, int, int)"),
        Reflection.overloads(Classes.class, "largest"));
    assertEquals(3.5, total(1, 2.5));
  }

  @Test
  void aNamespaceTellsTwoClassesApart() {
    assertEquals(1, new Item().id());
    assertEquals(2, new trade_Item().id());
  }
}
