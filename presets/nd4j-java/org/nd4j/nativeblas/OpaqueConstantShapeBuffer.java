package org.nd4j.nativeblas;

import org.infobind.Pointer;

/** Owns one shapeInfo. */
public class OpaqueConstantShapeBuffer extends Pointer {
  /** Casts a pointer. */
  public OpaqueConstantShapeBuffer(Pointer p) {
    super(p);
  }
}
