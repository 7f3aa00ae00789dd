package org.nd4j.nativeblas;

import org.infobind.Pointer;

/** The outputs of a run as the bytes of a FlatResult. */
public class OpaqueResultWrapper extends Pointer {
  /** Casts a pointer. */
  public OpaqueResultWrapper(Pointer p) {
    super(p);
  }
}
