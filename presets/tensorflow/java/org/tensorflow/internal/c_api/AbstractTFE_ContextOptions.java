package org.tensorflow.internal.c_api;

import static org.tensorflow.internal.c_api.global.tensorflow.*;

import org.infobind.Pointer;

/** An eager context's settings. What its factories return frees itself. */
public abstract class AbstractTFE_ContextOptions extends OwningHandle {
  protected AbstractTFE_ContextOptions(Pointer p) {
    super(p);
  }

  public static TFE_ContextOptions newContextOptions() {
    return owning(TFE_NewContextOptions(), TFE_ContextOptions::new,
        handle -> TFE_DeleteContextOptions(handle), null);
  }
}
