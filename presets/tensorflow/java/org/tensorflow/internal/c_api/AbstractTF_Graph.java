package org.tensorflow.internal.c_api;

import static org.tensorflow.internal.c_api.global.tensorflow.*;

import org.infobind.Pointer;

/** A graph of operations. What its factories return frees itself. */
public abstract class AbstractTF_Graph extends OwningHandle {
  protected AbstractTF_Graph(Pointer p) {
    super(p);
  }

  public static TF_Graph newGraph() {
    return owning(TF_NewGraph(), TF_Graph::new, handle -> TF_DeleteGraph(handle), null);
  }
}
