import static org.infobind.cublas.Cublas.*;

import java.util.Arrays;
import org.infobind.FloatPointer;
import org.infobind.Pointer;

/** Multiplies two matrices by calling cuBLAS directly, and checks the product. */
public final class Sgemm {
  /** A column-major matrix in the GPU's memory. */
  private record Matrix(FloatPointer elements) implements AutoCloseable {
    static Matrix of(float... values) {
      Pointer memory = new Pointer();
      checkCuda(cudaMalloc(memory, bytesOf(values)));
      try (FloatPointer host = new FloatPointer(values)) {
        checkCuda(cudaMemcpy(memory, host, bytesOf(values), cudaMemcpyHostToDevice));
      }
      return new Matrix(new FloatPointer(memory));
    }

    void read(float[] values) {
      try (FloatPointer host = new FloatPointer(values)) {
        checkCuda(cudaMemcpy(host, elements, bytesOf(values), cudaMemcpyDeviceToHost));
        host.get(values);
      }
    }

    @Override
    public void close() {
      checkCuda(cudaFree(elements));
    }
  }

  private Sgemm() {}

  public static void main(String[] args) {
    int[] major = new int[1];
    checkBlas(cublasGetProperty(MAJOR_VERSION, major));
    System.out.println("cuBLAS " + major[0]);
    int status = cudaGetDeviceCount(new int[1]);
    if (status != cudaSuccess) {
      System.out.println("cannot use a GPU: " + cudaGetErrorString(status).getString());
      System.exit(1);
    }

    float[] product = new float[4];
    cublasContext handle = new cublasContext();
    checkBlas(cublasCreate(handle));
    try (Matrix a = Matrix.of(1, 4, 2, 5, 3, 6); Matrix b = Matrix.of(7, 9, 11, 8, 10, 12);
        Matrix c = Matrix.of(product); FloatPointer one = new FloatPointer(1L).put(1);
        FloatPointer zero = new FloatPointer(1L).put(0)) {
      checkBlas(cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 3, one, a.elements, 2,
          b.elements, 3, zero, c.elements, 2));
      c.read(product);
    } finally {
      checkBlas(cublasDestroy(handle));
    }

    System.out.println("By columns: " + Arrays.toString(product));
    if (!Arrays.equals(product, new float[] {58, 139, 64, 154}))
      throw new AssertionError("the product is wrong");
    System.out.println("The product is correct.");
  }

  private static long bytesOf(float[] values) {
    return (long) values.length * Float.BYTES;
  }

  private static void checkCuda(int status) {
    if (status != cudaSuccess)
      throw new IllegalStateException(cudaGetErrorString(status).getString());
  }

  private static void checkBlas(int status) {
    if (status != CUBLAS_STATUS_SUCCESS)
      throw new IllegalStateException(cublasGetStatusString(status).getString());
  }
}
