package org.tensorflow.internal.c_api;

import static org.tensorflow.internal.c_api.global.tensorflow.*;

import org.infobind.Pointer;

/** Bytes, such as a serialised graph. What its factories return frees itself. */
public abstract class AbstractTF_Buffer extends OwningHandle {
  protected AbstractTF_Buffer(Pointer p) {
    super(p);
  }

  public static TF_Buffer newBuffer() {
    return owning(TF_NewBuffer(), TF_Buffer::new, handle -> TF_DeleteBuffer(handle), null);
  }
}
