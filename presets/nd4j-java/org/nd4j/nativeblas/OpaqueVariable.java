package org.nd4j.nativeblas;

import org.infobind.Pointer;

/** One output of a stored graph, which lives as long as its set. */
public class OpaqueVariable extends Pointer {
  /** Casts a pointer. */
  public OpaqueVariable(Pointer p) {
    super(p);
  }
}
