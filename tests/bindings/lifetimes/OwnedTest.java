import static lifetimes.Lifetimes.*;
import static org.junit.jupiter.api.Assertions.*;

import java.util.Arrays;
import java.util.Collections;
import org.infobind.BytePointer;
import org.infobind.Pointer;
import org.junit.jupiter.api.Test;

class OwnedTest extends Counted {
  @Test
  void javaOwnsWhatComesOutOfAParameter() {
    try (Db db = new Db((Pointer) null)) {
      Db.Open("path", db);
      assertEquals(1, live());
    }
    assertEquals(0, live());

    Frame frame = new Frame((Pointer) null);
    BytePointer message = new BytePointer();
    assertEquals(1, frame_open(false, frame, message));
    frame.close();
    for (int i = 0; i < 2; i++) {
      frame_open(true, frame, message);
      assertEquals(7, frame.res().value());
      frame.close();
      assertEquals(0, live());
    }
    message.close();
    assertEquals("done", message.getString());
  }

  @Test
  void aDeleterMayTakeThePointersAddress() {
    frame_alloc().close();
    Frame frame = frame_alloc();
    frame_free(frame);
    assertTrue(frame.isNull());
    frame.close();
    assertEquals(0, live());
  }

  @Test
  void anArrayIsFreedWithArrayDelete() {
    try (Frame frames = many(3)) {
      assertEquals(7, frames.getPointer(2).res().value());
    }
    assertEquals(0, live());
  }

  @Test
  void whatAFunctionFreesIsClosed() {
    Token token = token_new();
    token_free(token);
    assertThrows(IllegalStateException.class, () -> token_is_set(token));
    assertThrows(IllegalStateException.class, () -> token_free(token));
  }

  @Test
  void anOwnedObjectCanBeDowncast() {
    assertEquals(2, new Circle(make_shape()).radius());
    assertThrows(IndexOutOfBoundsException.class, () -> new Circle(new Shape()).radius());
  }

  @Test
  void aClassAllocatesItself() {
    new Pooled().close();
    pooled_value().close();
    fresh_pooled().delete();
    assertEquals(3, news());
    assertEquals(3, deletes());
    try (Pooled array = new Pooled(2)) {
      assertEquals(0, array.position(1).value());
    }
  }

  @Test
  void aSetterLeavesItsNeighboursAlone() {
    Packed packed = new Packed().after((byte) 9).padded(new Padded().wide(-1)).policy(new Policy());
    assertEquals(9, packed.after());
    assertEquals(-1, packed.padded().wide());
  }

  @Test
  void aContainerIsFilledFromItsOwnElements() {
    var items = new Box().items();
    for (int i = 0; i < 3; i++) items.push_back(new Item().id(i));
    Item[] all = items.get();
    Collections.reverse(Arrays.asList(all));
    items.put(all);
    assertArrayEquals(new int[] {2, 1, 0}, Arrays.stream(items.get()).mapToInt(Item::id).toArray());
    assertEquals("a".repeat(40), items.get(0).name().getString());
    assertThrows(NullPointerException.class, () -> items.put(new Item(), null));
    assertEquals(3, items.size());
  }

  @Test
  void oneObjectIsNotHandedOverTwice() {
    Item item = new Item();
    assertThrows(IllegalArgumentException.class, () -> take_two(item, item));
    assertThrows(IllegalArgumentException.class, () -> take_two(item, new Item((Pointer) item)));
    assertThrows(IllegalArgumentException.class, () -> take_and_share(item, item));
    assertEquals(0, item.id());
  }
}
