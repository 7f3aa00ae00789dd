package org.nd4j.nativeblas;

import org.infobind.Pointer;

/** The stream and the cuBLAS handle that ops use on one device. */
public class OpaqueLaunchContext extends Pointer {
  /** Casts a pointer. */
  public OpaqueLaunchContext(Pointer p) {
    super(p);
  }
}
