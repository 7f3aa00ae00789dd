package org.nd4j.nativeblas;

import org.infobind.Pointer;

/** Owns a short list of values, such as axes or extra parameters. */
public class OpaqueConstantDataBuffer extends Pointer {
  /** Casts a pointer. */
  public OpaqueConstantDataBuffer(Pointer p) {
    super(p);
  }
}
