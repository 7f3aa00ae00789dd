import static org.tensorflow.internal.c_api.global.tensorflow.*;

import java.util.Arrays;
import org.infobind.FloatPointer;
import org.infobind.IntPointer;
import org.infobind.Pointer;
import org.infobind.PointerPointer;
import org.infobind.PointerScope;
import org.tensorflow.internal.c_api.*;

/** Multiplies two matrices in a graph and then eagerly, and checks both products. */
public final class TensorFlowMatmul {
  private static final float[] LEFT = {1, 2, 3, 4, 5, 6};
  private static final float[] RIGHT = {7, 8, 9, 10, 11, 12};
  private static final float[] PRODUCT = {58, 64, 139, 154};

  private TensorFlowMatmul() {}

  @SuppressWarnings("try")
  public static void main(String[] arguments) {
    System.out.println("TensorFlow " + TF_Version().getString());
    try (PointerScope scope = new PointerScope()) {
      TF_Status status = TF_Status.newStatus();
      check("session", inSession(status));
      check("eager", eagerly(status));
    }
    if (Pointer.totalCount() != 0) throw new AssertionError("a handle was not freed");
  }

  private static TF_Tensor inSession(TF_Status status) {
    TF_Graph graph = TF_Graph.newGraph();
    TF_OperationDescription input = TF_NewOperation(graph, "Placeholder", "left");
    TF_SetAttrType(input, "dtype", TF_FLOAT);
    TF_Output left = finish(input, status);

    TF_OperationDescription constant = TF_NewOperation(graph, "Const", "right");
    TF_SetAttrType(constant, "dtype", TF_FLOAT);
    TF_SetAttrTensor(constant, "value", matrix(RIGHT, 3, 2), status);
    status.throwExceptionIfNotOK();
    TF_Output right = finish(constant, status);

    TF_OperationDescription matmul = TF_NewOperation(graph, "MatMul", "product");
    TF_AddInput(matmul, left);
    TF_AddInput(matmul, right);
    TF_Output product = finish(matmul, status);

    TF_Session session =
        TF_Session.newSession(graph, TF_SessionOptions.newSessionOptions(), status);
    status.throwExceptionIfNotOK();
    PointerPointer<TF_Tensor> outputs = new PointerPointer<>(1);
    TF_SessionRun(session, null, left, new PointerPointer<TF_Tensor>(1).put(0, matrix(LEFT, 2, 3)),
        1, product, outputs, 1, null, 0, null, status);
    status.throwExceptionIfNotOK();
    return TF_Tensor.adopt(outputs.get(TF_Tensor.class, 0));
  }

  private static TF_Tensor eagerly(TF_Status status) {
    TFE_Context context = TFE_Context.newContext(TFE_ContextOptions.newContextOptions(), status);
    status.throwExceptionIfNotOK();
    TFE_Op matmul = TFE_Op.newOp(context, "MatMul", status);
    status.throwExceptionIfNotOK();
    for (TF_Tensor factor : new TF_Tensor[] {matrix(LEFT, 2, 3), matrix(RIGHT, 3, 2)}) {
      TFE_OpAddInput(matmul, TFE_TensorHandle.newTensor(factor, status), status);
      status.throwExceptionIfNotOK();
    }
    TFE_TensorHandle result = new TFE_TensorHandle();
    TFE_Execute(matmul, result, new IntPointer(1).put(1), status);
    status.throwExceptionIfNotOK();
    TF_Tensor product =
        TF_Tensor.adopt(TFE_TensorHandleResolve(TFE_TensorHandle.adopt(result, context), status));
    status.throwExceptionIfNotOK();
    return product;
  }

  private static TF_Output finish(TF_OperationDescription description, TF_Status status) {
    TF_Operation operation = TF_FinishOperation(description, status);
    status.throwExceptionIfNotOK();
    return new TF_Output().oper(operation).index(0);
  }

  private static TF_Tensor matrix(float[] values, long rows, long columns) {
    TF_Tensor tensor = TF_Tensor.allocateTensor(
        TF_FLOAT, new long[] {rows, columns}, (long) values.length* Float.BYTES);
    new FloatPointer(TF_TensorData(tensor)).put(values);
    return tensor;
  }

  private static void check(String way, TF_Tensor tensor) {
    float[] values = new float[(int) TF_TensorElementCount(tensor)];
    new FloatPointer(TF_TensorData(tensor)).get(values);
    System.out.println(way + ": " + Arrays.toString(values));
    if (!Arrays.equals(PRODUCT, values))
      throw new AssertionError("expected " + Arrays.toString(PRODUCT));
  }
}
