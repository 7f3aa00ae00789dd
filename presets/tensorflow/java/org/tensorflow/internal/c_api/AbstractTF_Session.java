package org.tensorflow.internal.c_api;

import static org.tensorflow.internal.c_api.global.tensorflow.*;

import org.infobind.Pointer;

/** Runs a graph. What its factories return frees itself. */
public abstract class AbstractTF_Session extends OwningHandle {
  protected AbstractTF_Session(Pointer p) {
    super(p);
  }

  public static TF_Session newSession(TF_Graph graph, TF_SessionOptions options, TF_Status status) {
    return owning(
        TF_NewSession(graph, options, status), TF_Session::new, AbstractTF_Session::end, graph);
  }

  private static void end(TF_Session session) {
    try (TF_Status status = TF_Status.newStatus()) {
      TF_CloseSession(session, status);
      TF_DeleteSession(session, status);
      status.throwExceptionIfNotOK();
    }
  }
}
