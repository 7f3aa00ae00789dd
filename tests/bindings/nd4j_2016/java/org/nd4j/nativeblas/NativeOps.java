package org.nd4j.nativeblas;

import org.infobind.Pointer;

/** What a program knows of any back end. */
public abstract class NativeOps extends Pointer {
  protected NativeOps(Pointer p) {
    super(p);
  }

  public abstract String deviceName(Pointer device);

  public String describe() {
    return "device: " + deviceName(null);
  }
}
