package org.nd4j.nativeblas;

import org.infobind.Pointer;

/** Two seeds, from which the random value at any index follows. */
public class OpaqueRandomGenerator extends Pointer {
  /** Casts a pointer. */
  public OpaqueRandomGenerator(Pointer p) {
    super(p);
  }
}
