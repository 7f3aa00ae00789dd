package org.tensorflow.internal.c_api;

import static org.tensorflow.internal.c_api.global.tensorflow.*;

import org.infobind.Pointer;

/** How to import a graph. What its factories return frees itself. */
public abstract class AbstractTF_ImportGraphDefOptions extends OwningHandle {
  protected AbstractTF_ImportGraphDefOptions(Pointer p) {
    super(p);
  }

  public static TF_ImportGraphDefOptions newImportGraphDefOptions() {
    return owning(TF_NewImportGraphDefOptions(), TF_ImportGraphDefOptions::new,
        handle -> TF_DeleteImportGraphDefOptions(handle), null);
  }
}
