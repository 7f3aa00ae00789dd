import static fixtures.Written.*;
import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import org.infobind.BytePointer;
import org.infobind.Pointer;
import org.junit.jupiter.api.Test;

class WrittenTest {
  @Test
  void plainJavaIsCopied() {
    kit_counter(6);
    assertEquals(List.of(30, 6), constants());
    assertFalse(Reflection.hasField(fixtures.Written.class, "VERSION_CODE"));
  }

  @Test
  void textReplacesMembers() {
    Gear gear = new Gear().teeth(3L);
    assertEquals((Object) 3L, gear.teeth());
    assertEquals("gear", gear.label());
    gear.slots(1, 9);
    assertEquals(9, gear.slots(1));
    assertEquals(3, gear.turn());
    assertEquals(Reflection.set("()", "(int)"), Reflection.overloads(Gear.class, "turn"));
  }

  @Test
  void textReplacesAClassOrATemplate() {
    try (Spring spring = new Spring(4)) {
      assertEquals(4, spring.force());
      assertEquals(0, spring.referenceCount());
    }
    assertEquals(Reflection.set(), Reflection.overloads(Spring.class, "unwanted"));
    assertEquals(3.0, twice(1.5));
  }

  @Test
  void annotationsSayHowValuesPass() {
    assertEquals(7, teeth(gearOf(7)));
    assertThrows(NullPointerException.class, () -> teeth(null));
    Gear found = new Gear((Pointer) null);
    find(found);
    assertEquals(5, found.teeth());
    BytePointer text = new BytePointer("abc");
    BytePointer rest = new BytePointer(text);
    skip(rest);
    assertEquals("bc", rest.getString());
    assertEquals("abc!", shout(text));
    assertEquals("abc!", text.getString());
    assertArrayEquals(new int[] {2, 1}, backwards(1, 2));
    Gear unique = new Gear(2);
    assertEquals(2, users(toShared(unique)));
    assertThrows(IllegalStateException.class, unique::teeth);
  }

  @Test
  void annotationsInOtherFieldsSteerGlueToo() {
    assertEquals(2, old_name());
    assertEquals("x", head("xyz"));
    Gear gears = gears(new Gear(6));
    assertEquals(2, gears.limit());
    assertEquals(2, gears.position(1).teeth());
  }

  @Test
  void textIsAddedToAContainer() {
    assertEquals("a", names().firstName());
    assertTrue(names().max_size() > 2);
    assertEquals(1, Names.class.getConstructors().length);
  }
}
