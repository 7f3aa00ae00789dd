import static libraries.Snappy.*;
import static org.junit.jupiter.api.Assertions.*;

import org.infobind.BytePointer;
import org.junit.jupiter.api.Test;

class SnappyTest {
  @Test
  void nearlyEverythingIsBound() {
    Coverage.assertNearlyAllMethodsAreBound(30);
  }

  @Test
  void bytesMakeARoundTrip() {
    byte[] original = new byte[100_000];
    for (int i = 0; i < original.length; i++) original[i] = (byte) (i % 7);
    BytePointer packed = new BytePointer();
    long size = Compress(new BytePointer(original), original.length, packed);
    assertEquals(size, packed.limit());
    assertTrue(size < original.length / 10);

    BytePointer unpacked = new BytePointer();
    assertTrue(Uncompress(packed, size, unpacked));
    byte[] bytes = new byte[(int) unpacked.limit()];
    unpacked.get(bytes);
    assertArrayEquals(original, bytes);
    assertTrue(IsValidCompressed(new ByteArraySource(packed, size)));
    assertFalse(Uncompress(packed, size - 1, unpacked));
  }
}
