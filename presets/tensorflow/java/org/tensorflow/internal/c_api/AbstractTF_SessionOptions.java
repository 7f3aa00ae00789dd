package org.tensorflow.internal.c_api;

import static org.tensorflow.internal.c_api.global.tensorflow.*;

import org.infobind.Pointer;

/** A session's settings. What its factories return frees itself. */
public abstract class AbstractTF_SessionOptions extends OwningHandle {
  protected AbstractTF_SessionOptions(Pointer p) {
    super(p);
  }

  public static TF_SessionOptions newSessionOptions() {
    return owning(TF_NewSessionOptions(), TF_SessionOptions::new,
        handle -> TF_DeleteSessionOptions(handle), null);
  }
}
