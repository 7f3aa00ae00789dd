import static org.junit.jupiter.api.Assertions.*;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import org.infobind.*;
import org.infobind.indexer.*;
import org.junit.jupiter.api.Test;

class IndexerTest {
  private static float[] counting(int length) {
    float[] values = new float[length];
    for (int i = 0; i < length; i++) values[i] = i;
    return values;
  }

  private static List<FloatIndexer> overEachStorage(Index index) {
    return List.of(FloatIndexer.create(counting(24), index),
        FloatIndexer.create(FloatBuffer.wrap(counting(24)), index),
        FloatIndexer.create(new FloatPointer(counting(24)), index));
  }

  @Test
  void everyStorageReadsWritesAndChecksAlike() {
    for (FloatIndexer cube : overEachStorage(Index.create(2, 3, 4))) {
      assertArrayEquals(new long[] {12, 4, 1}, cube.strides());
      assertEquals(List.of(12f, 20f, 23f), List.of(cube.get(1), cube.get(1, 2), cube.get(1, 2, 3)));
      float[] row = new float[4];
      cube.put(1, 1, new float[] {-1, -2}).put(1, 1, 3, -4f).get(1, 1, row);
      assertArrayEquals(new float[] {-1, -2, 18, -4}, row);
      assertEquals(-2, cube.<FloatIndexer>reindex(Index.create(24)).get(17));

      assertThrows(IndexOutOfBoundsException.class, () -> cube.get(2));
      assertThrows(IndexOutOfBoundsException.class, () -> cube.get(0, 0, -1));
      assertThrows(IndexOutOfBoundsException.class, () -> cube.get(0, 0, 1L << 32));
      assertThrows(IndexOutOfBoundsException.class, () -> cube.put(1, 2, new float[5]));
      assertEquals(20, cube.get(1, 2));
      cube.close();
      assertThrows(IllegalStateException.class, () -> cube.get(0));
    }
  }

  @Test
  void stridesAndHyperslabsSelect() {
    for (FloatIndexer turned :
        overEachStorage(Index.create(new long[] {3, 2}, new long[] {1, 3}))) {
      assertEquals("\n[ 0.0, 3.0\n  1.0, 4.0\n  2.0, 5.0 ]", turned.toString());
    }
    Index slab = Index.create(new long[] {4, 6}, new long[] {1, 1}, new long[] {2, 3},
        new long[] {2, 2}, new long[] {1, 2});
    assertEquals("\n[ 7.0, 8.0, 10.0, 11.0\n  19.0, 20.0, 22.0, 23.0 ]",
        FloatIndexer.create(counting(24), slab).toString());
    assertThrows(IllegalArgumentException.class, () -> Index.create(new long[2], new long[1]));
  }

  @Test
  void aPointersPositionLimitAndLifeAreRespected() {
    IntPointer memory = new IntPointer(1, 2, 3, 4, 5).position(1).limit(4);
    IntIndexer view = IntIndexer.create(memory);
    memory.position(0);
    assertEquals(3, view.size(0));
    assertEquals(2, view.get(0));
    assertThrows(IndexOutOfBoundsException.class, () -> view.get(3));
    memory.close();
    assertThrows(IllegalStateException.class, () -> view.get(0));
  }

  @Test
  void aClosedOrReleasedViewRefusesWritesToo() {
    try (IntPointer memory = new IntPointer(1, 2)) {
      IntIndexer released = IntIndexer.create(memory);
      IntIndexer view = IntIndexer.create(memory.getPointer(1));
      released.release();
      assertThrows(IllegalStateException.class, () -> released.put(0, 9));
      assertEquals(2, view.get(0));
      memory.deallocate();
      assertThrows(IllegalStateException.class, () -> view.put(0, 9));
    }
  }

  @Test
  void memoryOfUnknownSizeIsBoundedByTheIndex() {
    Pointer block = Pointer.calloc(6, Double.BYTES);
    DoubleIndexer matrix = DoubleIndexer.create(new DoublePointer(block), 2, 3).put(1, 2, 7.0);
    assertEquals(7, new DoublePointer(block).get(5));
    assertThrows(IndexOutOfBoundsException.class, () -> matrix.get(2, 0));
    Pointer.free(block);
  }

  @Test
  void aCopyIsWrittenBackOnRelease() {
    ShortPointer memory = new ShortPointer(4);
    try (UShortIndexer copy = UShortIndexer.create(memory, Index.create(2, 2), false)) {
      assertEquals(65535, copy.put(1, 1, 65535).get(1, 1));
      assertEquals(0, memory.get(3));
    }
    assertEquals(-1, memory.get(3));
  }

  @Test
  void elementsConvert() {
    assertEquals(255, UByteIndexer.create(new byte[] {-1}).get(0));
    assertEquals(0xffffffffL, UIntIndexer.create(new int[] {-1}).get(0));
    assertEquals(
        new BigInteger("18446744073709551615"), ULongIndexer.create(new long[] {-1}).get(0));
    assertTrue(BooleanIndexer.create(ByteBuffer.allocate(1)).putDouble(new long[1], 2).get(0));
    assertEquals(1.5, Bfloat16Indexer.create(new short[] {0x3fc0}).getDouble(0));
    for (int bits = 0; bits < 0x10000; bits++) {
      float value = HalfIndexer.toFloat(bits);
      if (!Float.isNaN(value)) assertEquals(bits, HalfIndexer.fromFloat(value));
    }
    assertEquals(65504, HalfIndexer.toFloat(0x7bff));
    assertEquals(0x1p-24f, HalfIndexer.toFloat(1));
    assertEquals(0x3c01, HalfIndexer.fromFloat(1 + 0x1p-11f));
  }

  @Test
  void bytesHoldWiderTypesAtAnyOffset() {
    for (ByteIndexer bytes : List.of(ByteIndexer.create(new byte[9]),
             ByteIndexer.create(ByteBuffer.allocate(9)), ByteIndexer.create(new BytePointer(9)))) {
      assertEquals(2.5, bytes.putDouble(1, 2.5).getDouble(1));
      assertEquals(0xfffffffeL, bytes.putInt(3, -2).getUInt(3));
      assertEquals(0.5f, bytes.putHalf(7, 0.5f).getHalf(7));
      assertThrows(IndexOutOfBoundsException.class, () -> bytes.getLong(2));
    }
  }
}
