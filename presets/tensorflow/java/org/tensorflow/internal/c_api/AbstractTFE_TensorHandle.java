package org.tensorflow.internal.c_api;

import static org.tensorflow.internal.c_api.global.tensorflow.*;

import org.infobind.Pointer;

/** A tensor on some device. What its factories return frees itself. */
public abstract class AbstractTFE_TensorHandle extends OwningHandle {
  protected AbstractTFE_TensorHandle(Pointer p) {
    super(p);
  }

  public static TFE_TensorHandle newTensor(TF_Tensor tensor, TF_Status status) {
    return adopt(TFE_NewTensorHandle(tensor, status), null);
  }

  /** Takes over a result of an operation that ran in {@code context}. */
  public static TFE_TensorHandle adopt(TFE_TensorHandle result, TFE_Context context) {
    return owning(result, TFE_TensorHandle::new, handle -> TFE_DeleteTensorHandle(handle), context);
  }
}
