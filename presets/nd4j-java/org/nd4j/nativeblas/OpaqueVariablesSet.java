package org.nd4j.nativeblas;

import org.infobind.Pointer;

/** The status and the outputs of a run of a stored graph. */
public class OpaqueVariablesSet extends Pointer {
  /** Casts a pointer. */
  public OpaqueVariablesSet(Pointer p) {
    super(p);
  }
}
