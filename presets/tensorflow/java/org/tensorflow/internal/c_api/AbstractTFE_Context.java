package org.tensorflow.internal.c_api;

import static org.tensorflow.internal.c_api.global.tensorflow.*;

import org.infobind.Pointer;

/** Runs operations eagerly. What its factories return frees itself. */
public abstract class AbstractTFE_Context extends OwningHandle {
  protected AbstractTFE_Context(Pointer p) {
    super(p);
  }

  public static TFE_Context newContext(TFE_ContextOptions options, TF_Status status) {
    return owning(TFE_NewContext(options, status), TFE_Context::new,
        handle -> TFE_DeleteContext(handle), null);
  }
}
