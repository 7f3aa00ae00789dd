package org.tensorflow.internal.c_api;

import static org.tensorflow.internal.c_api.global.tensorflow.*;

import org.infobind.Pointer;

/** One eager operation. What its factories return frees itself. */
public abstract class AbstractTFE_Op extends OwningHandle {
  protected AbstractTFE_Op(Pointer p) {
    super(p);
  }

  public static TFE_Op newOp(TFE_Context context, String name, TF_Status status) {
    return owning(
        TFE_NewOp(context, name, status), TFE_Op::new, handle -> TFE_DeleteOp(handle), context);
  }
}
