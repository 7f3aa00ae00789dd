import static org.junit.jupiter.api.Assertions.*;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import org.infobind.*;
import org.junit.jupiter.api.Test;

class PointerTest {
  @Test
  void everyTypedPointerKeepsItsValues() {
    assertEquals(-2, new BytePointer((byte) 1, (byte) -2).get(1));
    assertEquals(-2, new ShortPointer((short) 1, (short) -2).get(1));
    assertEquals('\uffff', new CharPointer('a', '\uffff').get(1));
    assertEquals(-2, new IntPointer(1, -2).get(1));
    assertEquals(Long.MIN_VALUE, new LongPointer(1, Long.MIN_VALUE).get(1));
    assertEquals(-2, new CLongPointer(1, -2).get(1));
    assertEquals(1L << 40, new SizeTPointer(1, 1L << 40).get(1));
    assertEquals(-0f, new FloatPointer(2L).put(1, -0f).get(1));
    assertEquals(Double.NaN, new DoublePointer(2L).put(1, Double.NaN).get(1));
    assertTrue(new BoolPointer(2L).put(1, true).get(1));
    assertFalse(new BooleanPointer(true, false).get(1));
  }

  @Test
  void accessCountsFromThePositionAndStopsAtTheCapacity() {
    IntPointer p = new IntPointer(1, 2, 3).position(1);
    assertEquals(2, p.get());
    assertEquals(1, p.get(-1));
    assertThrows(IndexOutOfBoundsException.class, () -> p.get(2));
    assertThrows(IndexOutOfBoundsException.class, () -> p.get(-2));
    assertThrows(IndexOutOfBoundsException.class, () -> p.get(Long.MAX_VALUE));
    assertThrows(IndexOutOfBoundsException.class, () -> p.put(new int[3]));
    assertThrows(IndexOutOfBoundsException.class, () -> p.get(new int[1], 1, 1));
    assertThrows(IndexOutOfBoundsException.class, () -> new IntPointer(0L).get());
    assertThrows(IndexOutOfBoundsException.class, () -> new IntPointer(3L).getPointer(3).get());
    assertThrows(NullPointerException.class, () -> new IntPointer().get());
  }

  @Test
  void impossibleSizesAreRefused() {
    assertThrows(IllegalArgumentException.class, () -> new IntPointer(-1L));
    assertThrows(OutOfMemoryError.class, () -> new LongPointer(1L << 61));
    assertThrows(OutOfMemoryError.class, () -> new BytePointer(1L << 60));
  }

  @Test
  void aCastConvertsTheBounds() {
    BytePointer bytes = new BytePointer(new IntPointer(1, 2).position(1));
    assertEquals(4, bytes.position());
    assertEquals(8, bytes.capacity());
    assertEquals(2, bytes.getInt());
    assertEquals(2, new BytePointer(9L).getPointer(IntPointer.class).capacity());
    assertThrows(IndexOutOfBoundsException.class, () -> new IntPointer(new BytePointer(3L)).get());
  }

  @Test
  void putFillAndZeroWorkFromPositionToLimit() {
    IntPointer p = new IntPointer(4L).fill(0xff);
    p.position(1).put(new IntPointer(7, 8, 9).limit(1));
    p.position(2).limit(3).zero();
    int[] values = new int[4];
    p.position(0).get(values);
    assertArrayEquals(new int[] {-1, 7, 0, -1}, values);
    assertThrows(IndexOutOfBoundsException.class, () -> p.put(new IntPointer(5L)));
  }

  @Test
  void buffersAreSharedOrCopied() {
    IntBuffer direct = ByteBuffer.allocateDirect(8).order(ByteOrder.nativeOrder()).asIntBuffer();
    new IntPointer(direct.position(1)).put(5);
    assertEquals(5, direct.get(1));
    assertEquals(2, new IntPointer(IntBuffer.wrap(new int[] {1, 2}).position(1)).get());

    IntBuffer view = new IntPointer(1, 2, 3).position(1).asBuffer();
    Garbage.collect();
    assertEquals(IntBuffer.wrap(new int[] {2, 3}), view);
    assertEquals(4, new IntPointer(1, 2, 3).position(1).asByteBuffer().position());
    assertNull(new IntPointer().asBuffer());
  }

  @Test
  void stringsStopAtTheirTerminator() {
    assertEquals(4, new BytePointer("😀").limit());
    assertEquals("ab", new BytePointer(new byte[] {'a', 'b', 0, 'c'}).getString());
    assertEquals("ab", new BytePointer(new byte[] {'a', 'b'}).getString());
    assertEquals("é",
        new BytePointer("é", StandardCharsets.ISO_8859_1).getString(StandardCharsets.ISO_8859_1));
    assertEquals("a😀", new CharPointer("a😀").getString());
    assertArrayEquals(new int[] {'a', 0x1f600}, new IntPointer("a😀").getStringCodePoints());
  }

  @Test
  void stringFunctionsCheckTheirBounds() {
    BytePointer text = BytePointer.strcat(
        BytePointer.strcpy(new BytePointer(6L), new BytePointer("ab")), new BytePointer("cde"));
    assertEquals(0, BytePointer.strcmp(text, new BytePointer("abcde")));
    assertEquals("cde", BytePointer.strstr(text, new BytePointer("cd")).getString());
    assertEquals("de", BytePointer.strpbrk(text, new BytePointer("ed")).getString());
    assertNull(BytePointer.strchr(text, 'z'));
    assertEquals(
        "ab", BytePointer.strtok(new BytePointer("ab,c"), new BytePointer(",")).getString());
    assertThrows(
        IndexOutOfBoundsException.class, () -> BytePointer.strcat(text, new BytePointer("f")));
    assertThrows(
        IndexOutOfBoundsException.class, () -> BytePointer.strlen(new BytePointer(new byte[] {1})));
  }

  @Test
  void bytePointersReadAnyTypeAtAnyOffset() {
    BytePointer bytes = new BytePointer(12L).putDouble(1, 1.5).putUnsigned(9, 200);
    assertEquals(1.5, bytes.getDouble(1));
    assertEquals(200, bytes.getUnsigned(9));
    assertThrows(IndexOutOfBoundsException.class, () -> bytes.getLong(5));
  }

  @Test
  void pointerPointersKeepTheirElements() {
    PointerPointer<IntPointer> rows = new PointerPointer<>(new int[] {1}, new int[] {2, 3});
    PointerPointer<BytePointer> words = new PointerPointer<>("a", null);
    PointerPointer<IntPointer> mixed = new PointerPointer<IntPointer>(1).put(new IntPointer(8, 9));
    Garbage.collect();
    assertEquals(3, rows.get(IntPointer.class, 1).get(1));
    assertEquals("a", words.getString(0));
    assertNull(words.get(1));
    assertEquals(9, mixed.get(IntPointer.class).get(1));
    assertThrows(IndexOutOfBoundsException.class, () -> words.get(2));
  }

  @Test
  void sizesAreParsedAndFormatted() {
    assertEquals(512L << 20, Pointer.parseBytes("512M", 0));
    assertEquals(25, Pointer.parseBytes("25%", 100));
    assertEquals("2048K", Pointer.formatBytes(2 << 20));
    assertThrows(NumberFormatException.class, () -> Pointer.parseBytes("many", 0));
    assertEquals(4, Loader.sizeof(FloatPointer.class));
    assertTrue(
        Pointer.physicalBytes() > 0 && Pointer.physicalBytes() < Pointer.totalPhysicalBytes());
  }
}
