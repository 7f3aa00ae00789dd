import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.infobind.CppException;
import org.infobind.IntPointer;
import org.infobind.Loader;
import org.infobind.Pointer;
import org.junit.jupiter.api.Test;
import shop.Shop;
import shop.Shop.*;
import shop.Size;

/** Classes whose natives are written by hand. */
class AnnotatedTest {
  @Test
  void staticNativesReachFunctionsAndVariables() {
    assertEquals(40, Shop.LIMIT);
    Shop.opened(Shop.opened() + 1);
    assertEquals(10, Shop.opened());
    assertEquals("sold out", assertThrows(CppException.class, Shop::fail).getMessage());
    assertThrows(UnsatisfiedLinkError.class, Shop::elsewhere);
  }

  @Test
  void aClassAllocatesAndHasFields() {
    int before = Item.count();
    try (Item item = new Item(3); Item other = new Item(4)) {
      assertEquals(before + 2, Item.count());
      item.price(8).label("tea");
      assertEquals(8, item.price());
      assertEquals("tea", item.label());
      other.tag(item.tag().code(12));
      assertEquals(12, other.tag().code());
      assertEquals(7, item.spareCode(1));
    }
    assertEquals(before, Item.count());
  }

  @Test
  void anArrayKnowsItsLayout() {
    try (Item items = new Item(2L)) {
      items.<Item>position(1).price(6);
      assertEquals(1, items.<Item>position(0).price());
      assertEquals(6, items.getPointer(Item.class, 1).price());
      assertEquals(4, Loader.offsetof(Item.class, "price"));
      assertThrows(IndexOutOfBoundsException.class, () -> items.<Item>position(2).price());
    }
  }

  @Test
  void indicesAndValues() {
    try (Grid grid = new Grid(3); Shelf shelf = new Shelf(2); Item item = new Item(9)) {
      grid.resize(1, 5);
      assertEquals(3, grid.size());
      assertEquals(5, grid.size(1));
      assertEquals(42, grid.put(1, 4, 42).get(1, 4));
      assertThrows(CppException.class, () -> grid.get(1, 5));
      assertEquals(9, shelf.put(1, item).get(1).price());
      assertNull(shelf.get(0));
    }
  }

  @Test
  void anEnumKeepsAValueThatNoConstantHas() {
    assertSame(Size.LARGE, Shop.combine(Size.LARGE, Size.LARGE));
    Size both = Shop.combine(Size.SMALL, Size.LARGE);
    assertEquals(3, both.value);
    assertEquals(-1, both.ordinal());
  }

  @Test
  void genericsAndDefaults() {
    try (Item item = new Item(5)) {
      assertEquals(5, Shop.same(item).price());
      assertEquals(5, Shop.priceOr(item));
      assertEquals(77, Shop.priceOr(null));
    }
  }

  @Test
  void theHeaderTellsHowAnAdaptedValueIsPassed() {
    int[] numbers = {1, 2};
    Shop.double_all(numbers);
    assertArrayEquals(new int[] {2, 4}, numbers);
    try (Item filled = new Item((Pointer) null); Item shared = new Item(2, true)) {
      Shop.restock(filled);
      assertEquals(30, filled.price());
      assertEquals(2, Shop.owners(shared));
    }
  }

  @Test
  void optionalsAndWideText() {
    assertEquals(4, Shop.half(new IntPointer(new int[] {8})).get());
    assertNull(Shop.half(new IntPointer(new int[] {7})));
    assertNull(Shop.half(null));
    // Windows' wchar_t holds half of such a character.
    String pair = Jvm.IS_WINDOWS ? "\uDE00\uD83D" : "\uD83D\uDE00";
    assertEquals("b" + pair + "a", Shop.reversed("a\uD83D\uDE00b"));
    assertEquals("\u20ACc", Shop.rest("a\u20ACc"));
  }

  @Test
  void buffersAndPinnedArrays() {
    assertEquals(6, Shop.first_byte(ByteBuffer.wrap(new byte[] {5, 6}).position(1)));
    int[] numbers = new int[3];
    Shop.fill(numbers, 2);
    assertArrayEquals(new int[] {2, 2, 0}, numbers);
  }

  @Test
  void cppCallsOverrides() throws IOException {
    try (Clerk clerk = new Clerk() {
      @Override
      public long charge(Item item) {
        return 1000 * super.charge(item);
      }
      @Override
      public String answer(String question) {
        return question + " not";
      }
    }) {
      assertEquals(5100, Shop.checkout(clerk));
      assertEquals("why not", Shop.ask(clerk));
      assertEquals(11, clerk.number());
    }
    try (Clerk plain = new Clerk()) {
      assertThrows(UnsupportedOperationException.class, () -> Shop.ask(plain));
    }
  }

  @Test
  void aSubclassWithAnAllocatorInheritsTheVirtuals() {
    IOException thrown = new IOException();
    try (Trainee trainee = new Trainee() {
      @Override
      public long charge(long cents) {
        return 2 * super.charge(cents);
      }
      @Override
      public String answer(String question) throws IOException {
        throw thrown;
      }
    }) {
      assertEquals(207, Shop.checkout(trainee));
      assertSame(thrown, assertThrows(IOException.class, () -> Shop.ask(trainee)));
    }
  }

  @Test
  void functionPointersAndFunctionObjects() throws IOException {
    try (IntPointer numbers = new IntPointer(2, 3, 1); Before order = new Before() {}) {
      Shop.sort(numbers, numbers.getPointer(3), order);
      assertEquals(IntBuffer.wrap(new int[] {1, 2, 3}), numbers.asBuffer());
    }
    try (Visitor visitor = new Visitor() {
      @Override
      public int apply(IntBuffer number) {
        return number.put(0, 2 * number.get(0)).remaining();
      }
    }) {
      assertEquals(11, Shop.visit(visitor));
    }
    try (Greeter greeter = new Greeter() {
      @Override
      public String call(String name) {
        return "Hello, " + name;
      }
    }) {
      assertEquals("Hello, Ada!", Shop.greet(greeter));
    }
  }
}
