import static fixtures.Functions.*;
import static org.junit.jupiter.api.Assertions.*;

import fixtures.Functions;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import org.infobind.*;
import org.junit.jupiter.api.Test;

class FunctionsTest {
  @Test
  void numbersKeepTheirValuesAndSigns() {
    assertEquals(5, add(2, 3));
    assertEquals((byte) 200, next_byte((byte) 199));
    assertEquals(-3 + 255 + 65535 + 0xffffffffL,
        widen((byte) -1, (byte) -1, (short) -1, (short) -1, -1, -1));
    assertTrue(negate(false));
    assertEquals(0.75, halve(1.5));
    assertEquals(55, mix(1, 2, 3, 4, 5, 6, 7, 8, 9, 10));
  }

  @Test
  void inlineCodeReachesTheLibrarysCSymbols() {
    assertEquals(8, add_twice(2, 3));
  }

  @Test
  void namesResolveToTheLinkedLibrary() {
    assertEquals(101, step(1));
    assertEquals(1.5, advance(0.5));
    assertEquals(77, renamed_symbol());
    assertEquals(4, add_alias(1, 3));
  }

  @Test
  void stringsAreStandardUtf8() {
    assertEquals(4, byte_length("😀"));
    assertEquals(-1, byte_length((String) null));
    assertEquals("hé 😀", greeting().getString());
    assertEquals("a😀", echo("a😀").getString());
    assertNull(echo((String) null));
    assertEquals("rest", skip_word("first rest").getString());
    assertEquals(100_000, byte_length("x".repeat(100_000)));
  }

  @Test
  void eachFormOfAnArrayIsCopiedBack() {
    float[] array = {1, 2, 3};
    scale(array, 3, 2);
    assertArrayEquals(new float[] {2, 4, 6}, array);

    FloatBuffer direct =
        ByteBuffer.allocateDirect(12).order(ByteOrder.nativeOrder()).asFloatBuffer();
    FloatBuffer view = ByteBuffer.allocate(12).asFloatBuffer();
    FloatBuffer slice = FloatBuffer.allocate(5).slice(2, 3);
    for (FloatBuffer buffer : new FloatBuffer[] {direct, view, slice}) {
      buffer.put(0, array).position(1);
      scale(buffer, 2, 10);
      assertEquals(FloatBuffer.wrap(new float[] {2, 40, 60}), buffer.rewind());
    }
  }

  @Test
  void largeArraysAreCopiedToo() {
    float[] ones = new float[1 << 20];
    Arrays.fill(ones, 1);
    scale(ones, ones.length, 2);
    assertEquals(2 << 20, total(ones, ones.length));
  }

  @Test
  void constDataIsNeverCopiedBack() {
    int[] values = {7};
    scribble(values);
    assertEquals(7, values[0]);
    assertEquals(3, total(FloatBuffer.wrap(new float[] {1, 2}).asReadOnlyBuffer(), 2));
  }

  @Test
  void oneArrayPassedTwiceIsOneBlock() {
    int[] values = {1, 2};
    add_into(values, values, values, 2);
    assertArrayEquals(new int[] {2, 4}, values);
    mark_both(IntBuffer.wrap(values).position(1), IntBuffer.wrap(values));
    assertArrayEquals(new int[] {2, 1}, values);
  }

  @Test
  void positionOffsetsWhatCReceives() {
    try (FloatPointer values = new FloatPointer(1, 2, 4); IntPointer ints = new IntPointer(5, 6)) {
      assertEquals(6, total(values.position(1), 2));
      assertEquals(6, first_byte(ints.position(1)));
      assertThrows(IndexOutOfBoundsException.class, () -> total(values.position(4), 0));
    }
    assertEquals(5, trace(new int[] {1, 2, 3, 4}));
  }

  @Test
  void resultsThatPointIntoArgumentsStayValid() {
    byte[] text = {'a', 'b', 0};
    assertEquals("AB", upper(text).getString());
    assertEquals('B', text[1]);
    assertEquals(3, second(new int[] {1, 2, 3}).get(1));
    assertEquals(2, second(IntBuffer.wrap(new int[] {1, 2})).get(0));

    IntPointer values = new IntPointer(1, 2);
    IntPointer tail = second(values);
    assertEquals(2, tail.get());
    values.close();
    assertThrows(IllegalStateException.class, tail::get);
    assertThrows(IllegalStateException.class, () -> second(values));
  }

  @Test
  void platformIntegersHaveTheirOwnPointers() {
    SizeTPointer size = new SizeTPointer(1);
    CLongPointer number = new CLongPointer(1);
    long[] wide = new long[1];
    boolean[] flag = new boolean[1];
    sizes(size, number, wide, flag);
    assertEquals(1, size.get());
    assertEquals(-2, number.get());
    assertEquals(Long.MIN_VALUE, wide[0]);
    assertTrue(flag[0]);
  }

  @Test
  void nonnullParametersRefuseNull() {
    assertThrows(NullPointerException.class, () -> must_exist((int[]) null));
    assertThrows(NullPointerException.class, () -> must_exist(new IntPointer()));
    assertEquals(4, must_exist(new int[] {4}));
  }

  @Test
  void handlesComeBackThroughEitherFormOfPointerToPointer() {
    counter direct = new counter();
    assertTrue(direct.isNull());
    counter_open(1, direct);
    assertEquals(2, counter_next(direct));
    counter_close(direct);

    try (PointerPointer<counter> cell = new PointerPointer<>(1)) {
      counter_open(5, cell);
      assertEquals(6, counter_next(cell.get(counter.class)));
      counter_close(cell.get(counter.class));
    }
    cookie made = make_cookie(42);
    assertEquals(42, read_cookie(made));
    assertNull(make_cookie(0));
  }

  @Test
  void textOutputsOfferOnlyFormsThatCanReceiveAnAddress() {
    BytePointer text = new BytePointer();
    last_error(text);
    assertEquals("disk full", text.getString());
    version_text(text);
    assertEquals("1.2", text.getString());
    assertEquals(Reflection.set("(PointerPointer)", "(BytePointer)"),
        Reflection.overloads(Functions.class, "last_error"));

    assertEquals(12, parse_number("12 apples", text));
    byte_length("this reuses the memory that held the argument");
    assertEquals(" apples", text.getString());
    assertEquals(5, joined_length(new PointerPointer<>("ab", "cde")));
  }

  @Test
  void variadicFunctionsTakeTheirFixedArguments() {
    assertEquals(3, count_arguments(3));
    assertThrows(NullPointerException.class, () -> sum_list(1, null));
  }

  @Test
  void complexNumbersArePairs() {
    assertEquals(DoubleBuffer.wrap(new double[] {-5, 10}),
        multiply(new double[] {1, 2}, new double[] {3, 4}).asBuffer());
    assertEquals(-2, conjugate(new FloatPointer(1f, 2f)).get(1));
    assertEquals(-2, conjugate(FloatBuffer.wrap(new float[] {1, 2})).get(1));
    assertThrows(IndexOutOfBoundsException.class, () -> conjugate(new float[1]));
  }

  @Test
  void globalsAreReadAndWritten() {
    hits(hits() + 1);
    assertEquals(4, read_hits());
    assertEquals(0.5, ratio());
    assertEquals(Reflection.set("()"), Reflection.overloads(Functions.class, "ratio"));
    assertEquals("hello", banner().getString());
    table(1, 2, (short) 60);
    assertEquals(60, table().get(5));
    assertThrows(IndexOutOfBoundsException.class, () -> table(2, 0));
    ticks(ticks() + 1);
    assertEquals(10, ticks());

    label(new BytePointer("kept alive"));
    Garbage.collect();
    assertEquals(10, label_length());
  }

  @Test
  void aThreadLocalVariableIsEachThreadsOwn() {
    if (Jvm.IS_WINDOWS) {
      // A DLL cannot export one.
      assertThrows(UnsatisfiedLinkError.class, () -> per_thread(5));
      return;
    }
    per_thread(5);
    assertEquals(1, CompletableFuture.supplyAsync(Functions::per_thread).join());
    assertEquals(5, per_thread());
  }

  @Test
  void whatCannotBeCalledIsReported() {
    assertEquals("the linked libraries do not define it", Report.reason("never_defined"));
    assertEquals("it uses 'never_defined', which the linked libraries do not define",
        Report.reason("uses_never_defined"));
    assertEquals("the type '__int128' has no Java counterpart", Report.reason("too_wide"));
    assertEquals(Reflection.set(), Reflection.overloads(Functions.class, "never_defined"));
  }

  @Test
  void theLoaderKnowsTheBinding() {
    assertTrue(Loader.load(Functions.class).endsWith(System.mapLibraryName("jniFunctions")));
    assertEquals(0.5, new DoublePointer(Loader.addressof("ratio")).get());
    assertNull(Loader.addressof("no_such_symbol"));
  }
}
