package org.tensorflow.internal.c_api;

import static org.tensorflow.internal.c_api.global.tensorflow.*;

import org.infobind.Pointer;

/** The outcome of a call. What its factories return frees itself. */
public abstract class AbstractTF_Status extends OwningHandle {
  protected AbstractTF_Status(Pointer p) {
    super(p);
  }

  public static TF_Status newStatus() {
    return owning(TF_NewStatus(), TF_Status::new, handle -> TF_DeleteStatus(handle), null);
  }

  /** Throws an IllegalStateException with TensorFlow's message, unless the call succeeded. */
  public void throwExceptionIfNotOK() {
    TF_Status status = (TF_Status) this;
    if (TF_GetCode(status) != TF_OK)
      throw new IllegalStateException(TF_Message(status).getString());
  }
}
