package org.nd4j.nativeblas;

import org.infobind.Pointer;

/** Memory for array elements, or a view into another buffer's memory. */
public class OpaqueDataBuffer extends Pointer {
  /** Casts a pointer. */
  public OpaqueDataBuffer(Pointer p) {
    super(p);
  }
}
