package org.nd4j.nativeblas;

import org.infobind.Pointer;

/** The shapeInfos that a custom op would yield. */
public class OpaqueShapeList extends Pointer {
  /** Casts a pointer. */
  public OpaqueShapeList(Pointer p) {
    super(p);
  }
}
