import static libraries.Zstd.*;
import static org.junit.jupiter.api.Assertions.*;

import org.infobind.*;
import org.junit.jupiter.api.Test;

class ZstdTest {
  @Test
  void aFrameIsDecompressedByAStream() {
    String text = "to be or not to be ".repeat(1000);
    try (BytePointer plain = new BytePointer(text);
        BytePointer packed = new BytePointer(ZSTD_compressBound(text.length()));
        BytePointer restored = new BytePointer((long) text.length())) {
      long size =
          ZSTD_compress(packed, packed.capacity(), plain, text.length(), ZSTD_CLEVEL_DEFAULT);
      assertEquals(0, ZSTD_isError(size));
      assertTrue(size < 100);
      assertEquals(ZSTD_MAGICNUMBER, packed.getInt());

      ZSTD_DCtx stream = ZSTD_createDStream();
      ZSTD_outBuffer out = new ZSTD_outBuffer().dst(restored).size(restored.capacity());
      assertEquals(
          0, ZSTD_decompressStream(stream, out, new ZSTD_inBuffer().src(packed).size(size)));
      ZSTD_freeDStream(stream);
      assertEquals(text.length(), out.pos());
      assertEquals(text, restored.getString());
    }
  }

  @Test
  void aStructComesBackByValue() {
    assertEquals(ZSTD_maxCLevel(), ZSTD_cParam_getBounds(ZSTD_c_compressionLevel).upperBound());
  }

  @Test
  void coverage() {
    Coverage.assertNearlyAllLinkableFunctionsAreBound(60);
  }
}
