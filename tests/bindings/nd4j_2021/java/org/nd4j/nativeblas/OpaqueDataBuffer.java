package org.nd4j.nativeblas;

import org.infobind.Pointer;

/** A handle that every back end shares. */
public class OpaqueDataBuffer extends Pointer {
  public OpaqueDataBuffer(Pointer p) {
    super(p);
  }
}
