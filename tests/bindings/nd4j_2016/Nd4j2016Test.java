import static org.junit.jupiter.api.Assertions.*;

import java.nio.LongBuffer;
import org.infobind.BytePointer;
import org.infobind.Loader;
import org.infobind.PointerPointer;
import org.junit.jupiter.api.Test;
import org.nd4j.nativeblas.NativeOps;
import org.nd4j.nativeblas.Nd4jCuda;

class Nd4j2016Test {
  private final Nd4jCuda.NativeOps ops = new Nd4jCuda.NativeOps();

  @Test
  void theClassImplementsItsHandWrittenBase() {
    NativeOps base = ops;
    assertEquals("device: none", base.describe());
    assertTrue(Loader.load(Nd4jCuda.class).endsWith("libjnind4jcuda.so"));
    assertFalse(Reflection.hasField(Nd4jCuda.class, "ND4J_EXPORT"));
  }

  @Test
  void charactersAreCharsAndStrings() {
    assertEquals('f', ops.otherOrder('c'));
    assertEquals(3, ops.nameLength("abc"));
    assertEquals(2, ops.nameLength(new BytePointer("ab")));
  }

  @Test
  void typedefsTakeTheirRulesTypes() {
    BytePointer stream = new BytePointer(1);
    assertEquals(stream.address(), ops.stream(new PointerPointer<>(null, stream)).address());
    assertEquals(7, ops.offset(new long[] {0, 7}, 1));
    assertEquals(7, ops.offset(LongBuffer.wrap(new long[] {7}), 0));
    assertEquals((short) 9, ops.half(new short[] {8, 9}, (short) 1));
  }
}
