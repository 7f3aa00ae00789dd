import static fixtures.Portable.*;
import static org.junit.jupiter.api.Assertions.*;

import fixtures.Portable;
import org.infobind.CLongPointer;
import org.infobind.IntPointer;
import org.infobind.Loader;
import org.infobind.WCharPointer;
import org.junit.jupiter.api.Test;

/** The binding is built for all platforms at once, and this runs on each. */
class PortableTest {
  private static final boolean IS_WINDOWS = Loader.getPlatform().equals("windows-x86_64");
  private static final boolean IS_ARM = Loader.getPlatform().equals("linux-arm64");
  private static final long ALL_BITS = IS_WINDOWS ? 0xffffffffL : -1;
  private static final String TEXT = "\u00e9\ud83d\ude00";

  @Test
  void constantsAreThoseOfThisPlatform() {
    assertEquals(IS_WINDOWS ? Integer.MAX_VALUE : Long.MAX_VALUE, LARGEST_LONG);
    assertEquals(ALL_BITS, LARGEST_UNSIGNED);
    assertEquals(IS_ARM ? 0 : -128, LOWEST_CHAR);
    assertEquals(IS_WINDOWS ? "windows" : "linux", SYSTEM);
    assertEquals(IS_WINDOWS ? 2 : 1, FROM_BLOCK);
    assertEquals(IS_WINDOWS ? 4 : 8, Mode.Wide.value);
    assertEquals(7, ONLY_WINDOWS);
  }

  @Test
  void numbersKeepTheirValues() {
    assertEquals(-3, negated(3));
    assertEquals(ALL_BITS, all_bits());
    assertEquals(-42L, doubled(-21));
    assertEquals(IS_ARM ? 200 : -56, as_int((byte) 200));
    assertEquals(3, sum(new CLongPointer(5, -4, 2), 3));
    long[] values = new long[3];
    countdown().get(values);
    assertArrayEquals(new long[] {2, 1, -1}, values);
  }

  @Test
  void fieldsLieWhereTheCompilerPutThem() {
    Mixed mixed = new Mixed();
    assertEquals(size_of_mixed(), mixed.sizeof());
    assertEquals(-5, mixed.number());
    assertEquals(ALL_BITS, mixed.bits());
    assertEquals(0x20ac, mixed.wide());
    assertEquals(-2, mixed.list().get(1));
    assertEquals(9, last_of(mixed.number(-1).bits(-1).wide(-1).list(2, -1)));
    assertEquals(7, new Mixed(5, 2).number());
  }

  @Test
  void whatAPlatformLacksThrowsThere() {
    assertEquals(IS_WINDOWS ? 1 : 2, IS_WINDOWS ? only_windows() : only_linux());
    assertEquals(IS_WINDOWS ? 3 : 4, IS_WINDOWS ? new Registry().keys() : new Mixed().descriptor());
    String message = assertThrows(
        UnsatisfiedLinkError.class, IS_WINDOWS ? Portable::only_linux : Portable::only_windows)
                         .getMessage();
    assertTrue(message.contains("does not exist on " + Loader.getPlatform()), message);
    assertThrows(UnsatisfiedLinkError.class, IS_WINDOWS ? new Mixed()::descriptor : Registry::new);
  }

  @Test
  void wideTextCrossesWhole() {
    assertEquals(TEXT, wide_name().getString());
    for (IntPointer text : new IntPointer[] {new IntPointer(TEXT), new WCharPointer(TEXT)}) {
      assertEquals(IS_WINDOWS ? 3 : 2, wide_length(text));
      assertEquals(TEXT + TEXT, wide_twice(text).getString());
    }
    for (IntPointer room : new IntPointer[] {new IntPointer(8L), new WCharPointer(8L)}) {
      wide_fill(room);
      assertEquals("a\ud83d\ude00b", room.getString());
    }
  }

  @Test
  void javaIsCalledWithLongs() {
    for (int i = 0; i < 7; i++) {
      assertEquals(-9, produce(new producer() {
        @Override
        public long call() {
          return -9;
        }
      }));
    }
    assertEquals(-1, fold(new folder() {
      @Override
      public long call(long signed, long unsigned) {
        return unsigned == ALL_BITS ? signed : 0;
      }
    }));
    assertEquals(-8, count_from(new Counter() {
      @Override
      public long next(long from) {
        return 2 * super.next(from);
      }
    }, -5));
  }
}
