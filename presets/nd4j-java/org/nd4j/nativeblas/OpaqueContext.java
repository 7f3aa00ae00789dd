package org.nd4j.nativeblas;

import org.infobind.Pointer;

/** The arrays and arguments of one custom op call. */
public class OpaqueContext extends Pointer {
  /** Casts a pointer. */
  public OpaqueContext(Pointer p) {
    super(p);
  }
}
