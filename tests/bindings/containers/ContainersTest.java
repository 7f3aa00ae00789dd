import static fixtures.Containers.*;
import static org.junit.jupiter.api.Assertions.*;

import java.lang.ref.WeakReference;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;
import org.infobind.BytePointer;
import org.infobind.CharPointer;
import org.infobind.IntPointer;
import org.infobind.LongPointer;
import org.infobind.Pointer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ContainersTest {
  @BeforeEach
  void noThingIsLeft() {
    Garbage.collect();
    assertEquals(0, Thing.live());
  }

  @Test
  void stringsKeepTheirLength() {
    assertEquals("é😀é😀", doubled("é😀").getString());
    assertEquals(6, doubled("a\0b").limit());
    assertEquals("", doubled("").getString());
    assertEquals(3, length_of("a\0b"));
    assertEquals(2, length_of(new BytePointer("abc").position(1)));
    assertEquals(0, length_of(new BytePointer()));
    assertEquals("bc", tail_of("abc").getString());
    assertEquals("aü", wide(new CharPointer("a")).getString());
    assertThrows(NullPointerException.class, () -> doubled((String) null));
  }

  @Test
  void aStringThatCppChangesComesBack() {
    BytePointer text = new BytePointer("hi");
    shout(text);
    shout(text);
    assertEquals("hi!!", text.getString());
    BytePointer out = new BytePointer();
    assertTrue(fill_text(out));
    assertIterableEquals(List.of((byte) 'a', (byte) 0, (byte) 'b'), out);
    assertFalse(fill_text(null));
  }

  @Test
  void aVectorOfNumbersIsAnyRunOfThem() {
    assertEquals(6, sum(new int[] {1, 2, 3}));
    assertEquals(5, sum(IntBuffer.wrap(new int[] {1, 2, 3}).position(1)));
    assertEquals(3, sum(new IntPointer(1, 2, 3).limit(2)));
    assertEquals(6, sum(new IntVector(1, 2, 3)));
    assertEquals(0, sum(new int[0]));
    LongPointer squares = squares(3);
    assertIterableEquals(List.of(0L, 1L, 4L), squares);
    assertThrows(IndexOutOfBoundsException.class, () -> squares(0).get(0));
    assertIterableEquals(List.of(false, true), flipped(new boolean[] {true, false}));
  }

  @Test
  void aVectorThatCppChangesComesBack() {
    int[] array = {1, 2};
    negate(array);
    assertArrayEquals(new int[] {-1, -2}, array);
    assertThrows(IndexOutOfBoundsException.class, () -> grow(array));
    IntPointer pointer = new IntPointer(array);
    grow(pointer);
    assertIterableEquals(List.of(-1, -2, 9), pointer);
    IntVector vector = new IntVector();
    grow(vector);
    assertEquals("[9]", vector.toString());
  }

  @Test
  void aVectorClassChecksWhatCppDoesNot() {
    IntVector vector = new IntVector(2).put(1, 5).push_back(6);
    vector.erase(vector.insert(vector.begin(), 4).increment());
    assertArrayEquals(new int[] {4, 5, 6}, vector.get());
    assertEquals(6, vector.pop_back());
    assertThrows(IndexOutOfBoundsException.class, () -> vector.get(2));
    assertThrows(IndexOutOfBoundsException.class, () -> vector.get(-1));
    assertThrows(NoSuchElementException.class, () -> vector.end().get());
    assertThrows(NoSuchElementException.class, () -> vector.erase(new IntVector(1).begin()));
    assertThrows(NoSuchElementException.class, () -> new IntVector().front());
    IntVector.Iterator place = vector.begin();
    vector.close();
    assertThrows(IllegalStateException.class, place::get);
  }

  @Test
  void vectorsHoldStringsObjectsAndVectors() {
    assertEquals("[a, b, end]", words(new StringVector("a", "b")).toString());
    ThingVector things = things();
    Thing second = things.get(1);
    assertEquals(2, second.id());
    things.close();
    assertThrows(IllegalStateException.class, second::id);
    IntVectorVector rows = transposed(new IntVectorVector(new int[] {1, 2}, new int[] {3, 4}));
    assertArrayEquals(new int[][] {{1, 3}, {2, 4}}, rows.get());
    assertEquals(8, rows.put(1, 0, 8).get(1, 0));
  }

  @Test
  void aVectorKeepsWhatItPointsTo() {
    ThingPointerVector all = new ThingPointerVector(new Thing(1), new Gadget(2).asThing());
    Garbage.collect();
    assertEquals(2, Thing.live());
    assertEquals(3, sum_ids(all));
    assertEquals(4, sum_ids(new ThingPointerVector(new Thing(4))));
  }

  @Test
  void mapsAndSetsAreIterable() {
    StringIntMap ages = ages().put("c", 3).put("a", 4);
    List<String> entries = new ArrayList<>();
    for (var entry : ages) entries.add(entry.getKey().getString() + entry.getValue());
    assertEquals(List.of("a4", "b2", "c3"), entries);
    assertEquals("[a=4, b=2, c=3]", ages.toString());
    ages.erase("b");
    assertFalse(ages.contains("b"));
    assertEquals(0, ages.get("new"));
    assertEquals(7, by_id().get(7).id());
    assertThrows(NoSuchElementException.class, () -> by_id().get(8));
    IntSet primes = primes();
    primes.insert(7);
    assertIterableEquals(List.of(2, 3, 5, 7), primes);
    assertThrows(ConcurrentModificationException.class, () -> primes.forEach(primes::erase));
  }

  @Test
  void theSmallerContainersWork() {
    assertEquals("one", numbered().second().getString());
    assertEquals(3, new IntStringPair(2, "two").first(3).first());
    assertEquals(2, path().iterator().next().y());
    assertIterableEquals(List.of(0.5, 1.5), queue().push_back(1.5));
    assertArrayEquals(new short[] {1, 2, 3}, trio().get());
    assertEquals(2.5f, triple().get1());
    IntStringVariant either = either(new IntStringVariant("text"));
    assertEquals("text", either.get1().getString());
    assertThrows(NoSuchElementException.class, either::get0);
    assertEquals(2, half(new IntOptional(4)).get());
    assertFalse(half(new IntOptional()).has_value());
    assertThrows(NoSuchElementException.class, () -> half(new IntOptional(3)).get());
  }

  @Test
  void aFunctionIsALambdaInBothDirections() {
    assertEquals(12, apply_twice(value -> 2 * value, 3));
    assertEquals(7, apply_twice(adder(2), 3));
    assertEquals(5, adder(2).call(3));
    assertEquals(5, new Mapper(value -> value + 1).call(4));
    assertEquals("you3", greet((name, thing) -> name.getString() + thing.id()).getString());
    assertThrows(RuntimeException.class, () -> new Mapper().call(1));
    Error thrown = new Error();
    assertSame(thrown, assertThrows(Error.class, () -> apply_twice(value -> { throw thrown; }, 1)));
  }

  @Test
  void aFunctionMayBeASubclass() {
    try (Mapper tripler = new Mapper() {
      @Override
      public int call(int value) {
        return 3 * value;
      }
    }) {
      assertEquals(18, apply_twice(tripler, 2));
    }
  }

  @Test
  void aLambdaLivesAsLongAsCppHoldsIt() {
    int[] clicks = {0};
    VoidFunction.Callable lambda = () -> clicks[0]++;
    WeakReference<Object> weak = new WeakReference<>(lambda);
    Button button = new Button().on_click(lambda);
    lambda = null;
    Garbage.collect();
    button.click();
    assertEquals(1, clicks[0]);
    button.close();
    Garbage.collect();
    assertNull(weak.get());
  }

  @Test
  void javaAndCppShareAnObject() {
    Shelf shelf = new Shelf();
    try (Thing thing = new Thing(1)) {
      shelf.put_shared(thing);
      assertEquals(2, shelf.sharers());
      assertThrows(IllegalArgumentException.class, () -> shelf.put_unique(thing));
    }
    assertEquals(1, shelf.sharers());
    try (Gadget gadget = shared_gadget(2); Thing first = shelf.shared()) {
      shelf.put_shared(gadget.asThing());
      assertEquals(1, first.id());
    }
    assertEquals(1, Thing.live());
    assertEquals(2, shelf.shared().id());
    shelf.put_shared(null);
    assertNull(shelf.shared());
    assertEquals(4, point_x(new Point().x(4)));
    assertEquals(2, new Selfish().owners());
  }

  @Test
  void aUniquePointerMovesOwnership() {
    Shelf shelf = new Shelf();
    Thing thing = new Thing(1);
    assertEquals(1, peek(thing));
    assertEquals(-1, peek(null));
    shelf.put_unique(thing);
    assertThrows(IllegalStateException.class, () -> shelf.put_unique(thing));
    assertEquals(1, shelf.unique().id());
    assertThrows(IllegalArgumentException.class, () -> shelf.put_unique(things().get(0)));
    Thing taken = shelf.take_unique();
    assertNull(shelf.take_unique());
    shelf.put_unique(taken);
    shelf.put_unique(new Gadget(5).asThing());
    Garbage.collect();
    assertEquals(1, Thing.live());
    assertEquals(5, shelf.unique().id());
    shelf.close();
    assertEquals(0, Thing.live());
  }

  @Test
  void aSmartPointerMayBeAnOutput() {
    try (Thing out = new Thing((Pointer) null); Thing shared = new Thing((Pointer) null)) {
      open_thing(1, out);
      open_thing(2, out);
      share_thing(3, shared);
      share_thing(4, shared);
      assertEquals(2, Thing.live());
      assertEquals(6, out.id() + shared.id());
    }
    assertEquals(0, Thing.live());
  }
}
