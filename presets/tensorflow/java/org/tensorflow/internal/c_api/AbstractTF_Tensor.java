package org.tensorflow.internal.c_api;

import static org.tensorflow.internal.c_api.global.tensorflow.*;

import org.infobind.Pointer;

/** An array in host memory. What its factories return frees itself. */
public abstract class AbstractTF_Tensor extends OwningHandle {
  protected AbstractTF_Tensor(Pointer p) {
    super(p);
  }

  public static TF_Tensor allocateTensor(int type, long[] shape, long bytes) {
    return adopt(TF_AllocateTensor(type, shape, shape.length, bytes));
  }

  /** Takes over a tensor that a call left to its caller, such as a session's output. */
  public static TF_Tensor adopt(TF_Tensor tensor) {
    return owning(tensor, TF_Tensor::new, handle -> TF_DeleteTensor(handle), null);
  }
}
