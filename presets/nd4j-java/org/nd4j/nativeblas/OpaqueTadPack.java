package org.nd4j.nativeblas;

import org.infobind.Pointer;

/** The shape and the offsets of an array's TADs: its sub-arrays along some axes. */
public class OpaqueTadPack extends Pointer {
  /** Casts a pointer. */
  public OpaqueTadPack(Pointer p) {
    super(p);
  }
}
