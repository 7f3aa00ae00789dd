import static libraries.Cblas.*;
import static org.junit.jupiter.api.Assertions.*;

import org.infobind.FloatPointer;
import org.junit.jupiter.api.Test;

class CblasTest {
  @Test
  void sgemmMultiplies() {
    float[] product = new float[4];
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, 2, 2, 3, 1,
        new float[] {1, 2, 3, 4, 5, 6}, 3, new float[] {7, 8, 9, 10, 11, 12}, 2, 0, product, 2);
    assertArrayEquals(new float[] {58, 64, 139, 154}, product);
  }

  @Test
  void aComplexResultComesBackByValue() {
    FloatPointer product = cblas_cdotu(1, new FloatPointer(1f, 2f), 1, new FloatPointer(3f, 4f), 1);
    assertEquals(-5, product.get(0));
    assertEquals(10, product.get(1));
  }

  @Test
  void coverage() {
    Coverage.assertNearlyAllLinkableFunctionsAreBound(140);
  }
}
