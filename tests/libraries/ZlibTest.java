import static libraries.Zlib.*;
import static org.junit.jupiter.api.Assertions.*;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.infobind.*;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZlibTest {
  private static final int CHUNK = 4096;

  private static byte[] sample() {
    Random random = new Random(1);
    byte[] data = new byte[75 * CHUNK];
    for (int i = 0; i < data.length; i++) data[i] = (byte) ('a' + random.nextInt(8));
    return data;
  }

  @Test
  void aStreamDeflatedInChunksIsReadBackByJava() throws IOException {
    byte[] data = sample();
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (z_stream stream = new z_stream(); BytePointer in = new BytePointer((long) CHUNK);
        BytePointer out = new BytePointer((long) CHUNK)) {
      assertEquals(Z_OK, deflateInit_(stream, Z_BEST_COMPRESSION, ZLIB_VERSION, stream.sizeof()));
      int status = Z_OK;
      for (int at = 0; at < data.length; at += CHUNK) {
        stream.next_in(in.put(data, at, CHUNK)).avail_in(CHUNK);
        do {
          status = deflate(stream.next_out(out).avail_out(CHUNK),
              at + CHUNK == data.length ? Z_FINISH : Z_NO_FLUSH);
          byte[] produced = new byte[CHUNK - stream.avail_out()];
          out.get(produced);
          packed.write(produced);
        } while (stream.avail_out() == 0);
      }
      assertEquals(Z_STREAM_END, status);
      assertEquals(packed.size(), stream.total_out());
      assertEquals(Z_OK, deflateEnd(stream));
    }
    assertTrue(packed.size() < data.length / 2);
    assertArrayEquals(data,
        new InflaterInputStream(new ByteArrayInputStream(packed.toByteArray())).readAllBytes());
  }

  @Test
  void checksumsAndGzipFilesAgreeWithJava(@TempDir Path folder) throws IOException {
    byte[] data = sample();
    CRC32 expected = new CRC32();
    expected.update(data);
    assertEquals(expected.getValue(), crc32(0, data, data.length));

    Path path = folder.resolve("text.gz");
    gzFile file = gzopen(path.toString(), "wb");
    gzputs(file, "one ");
    gzprintf(file, "two");
    assertEquals(Z_OK, gzclose(file));
    assertEquals("one two",
        new String(new GZIPInputStream(new ByteArrayInputStream(Files.readAllBytes(path)))
                .readAllBytes()));
  }

  @Test
  void coverage() {
    Coverage.assertNearlyAllLinkableFunctionsAreBound(80);
  }
}
