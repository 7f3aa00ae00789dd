import static fixtures.Conversions.*;
import static org.junit.jupiter.api.Assertions.*;

import fixtures.Conversions;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ConversionsTest {
  private static long overloads(Class<?> type, String name) {
    return Arrays.stream(type.getMethods()).filter(method -> method.getName().equals(name)).count();
  }

  @Test
  void argumentsAreConvertedAndTheTemporariesClosed() {
    Garbage.collect();
    Image to = new Image();
    grow(new Text(), to);
    assertEquals(12, to.rows());
    grow(new Tile(), to, 5);
    assertEquals(8, to.rows());
    grow(path(), to);
    assertEquals(3, to.rows());
    assertThrows(RuntimeException.class, () -> grow(to, to, -1));
    assertThrows(NullPointerException.class, () -> grow((Image) null, to));
    assertEquals(0, Input.live());
  }

  @Test
  void anObjectOfTheClassItselfStaysOpen() {
    Image to = new Image();
    try (Input input = new Input(new Text())) {
      grow(input, to);
      assertEquals(11, input.size());
    }
  }

  @Test
  void aTemplateConstructorGetsTheContainerItself() {
    write_into(numbers());
    assertEquals(4, numbers().size());
    assertEquals(2, new Input(path()).size());
  }

  @Test
  void theCastConstructorTakesNothingThatCppConverts() {
    assertEquals(6, new Image(sum(new Image(), new Image())).rows());
    assertEquals(11, new Histogram(new Text()).bins());
    assertEquals(2, new Histogram(origin()).bins());
    assertEquals(1f, new Point2f(origin()).x());
  }

  @Test
  void operatorsConvertAndExplicitConstructorsDoNot() {
    assertEquals(6, rows_of(sum(new Image(), new Image())));
    assertEquals(3f, across(corner()));
    assertEquals(1, overloads(Conversions.class, "bins_of"));
  }

  @Test
  void textBytesAndNumbersConvert() {
    Store store = new Store();
    assertEquals(305, store.put("key", "value"));
    assertEquals(402, store.put(new byte[] {0, 1, 0, 2}, "é"));
    assertEquals(100, store.put(new Slice("k"), new byte[0]));
    assertEquals(5.0, doubled(2.5));
  }

  @Test
  void aNumberThatCouldMeanTwoConstructorsDoesNotConvert() {
    assertTrue(is_truth(false));
    assertEquals(2, overloads(Conversions.class, "is_truth"));
  }

  @Test
  void aClassConvertsToOneThatIsNestedInIt() {
    assertEquals(8, number_of(new Table()));
  }

  @Test
  void aResultKeepsTheTemporaryThatItPointsInto() {
    Slice rest = tail("lasting text");
    Garbage.collect();
    tail("other words!");
    assertEquals("asting text", text_of(rest).getString());
  }

  @Test
  void manyParametersGiveFewOverloads() {
    assertEquals(3, overloads(Conversions.class, "total"));
    assertEquals(15, total("a", "bb", "ccc", "dddd", "eeeee"));
  }

  @Test
  void aCallThatNeededNoConversionGoesWhereItWent() {
    assertEquals(2, either(new Image()));
    assertEquals(2, widened(1, new Image()));
    assertEquals(-1, new Store().erase("written by hand"));
  }

  @Test
  void aRuleThatListsAnotherClassConverts() {
    assertEquals(3, listed_size(new Image()));
    assertEquals(11, listed_size(new Text()));
    Image image = listed_sum();
    assertEquals(21, image.rows());
    assertEquals(0, image.padding(14));
  }

  @Test
  void resultsHaveTheNamesThatTheHeaderSpells() {
    Point spelled = origin();
    Point2i wider = spelled;
    Point unspelled = corner();
    Point element = path().get(1);
    Point field = new Box().top();
    assertEquals("[1, 2] [3, 4] [7, 8] [9, 10] [0, 1]",
        wider + " " + unspelled + " " + element + " " + field + " " + new Point(0, 1));
    Iterable<IntPoint_> elements = path();
    assertEquals(5, elements.iterator().next().x());
  }

  @Test
  void toStringPrintsAnObjectAndNeverThrows() {
    Facade facade = new Facade();
    assertEquals("speed 9", facade.toString());
    facade.close();
    assertEquals("Facade[closed]", facade.toString());
  }

  @Test
  void aRuleMakesEqualsAndHashCodeFollowCpp() {
    Set<Object> seen = new HashSet<>(List.of(new Channels().count(2).order(7), new Weight(3.0)));
    assertTrue(seen.contains(new Channels().count(2)));
    assertFalse(seen.contains(new Channels().count(1)));
    assertTrue(seen.contains(new Weight(3.0)));
    assertEquals(41, new Weight(41.5).hashCode());
    Weight closed = new Weight(3.0);
    closed.close();
    assertFalse(seen.contains(closed));
    assertNotEquals(new Image(), new Image());
  }

  @Test
  void usingMakesMembersPublic() {
    assertEquals(7, new Open().level(7).level());
    assertEquals(3, Open.count());
    assertEquals(9, new Facade().speed());
    assertEquals(11, Facade.Fast);
  }

  @Test
  void macrosThatRunCodeOrMakeStructsAreMethods() {
    assertEquals(0, opened());
    assertEquals(2, TRUNCATE);
    assertEquals(2, TRUNCATE());
    assertEquals(20, NEXT_HANDLE());
    assertEquals(2, STEREO().count());
  }
}
