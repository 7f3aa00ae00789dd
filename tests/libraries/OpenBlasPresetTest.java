import static org.infobind.openblas.OpenBlas.*;
import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class OpenBlasPresetTest {
  @Test
  void vectorCallsWorkOnJavaArrays() {
    double[] y = {10, 20};
    cblas_daxpy(2, 3, new double[] {1, 2}, 1, y, 1);
    assertArrayEquals(new double[] {13, 26}, y);
    assertEquals(11, cblas_sdot(2, new float[] {1, 2}, 1, new float[] {3, 4}, 1));
    assertTrue(
        Report.source("org/infobind/openblas/OpenBlas.java").contains("cblas_sdot$FILJILJI"));
  }

  @Test
  void theLibraryIsOpenBlas() {
    assertTrue(openblas_get_config().getString().startsWith("OpenBLAS"));
  }
}
