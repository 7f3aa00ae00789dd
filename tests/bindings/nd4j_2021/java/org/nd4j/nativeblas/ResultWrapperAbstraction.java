package org.nd4j.nativeblas;

import org.infobind.Pointer;

/** What a program knows of any back end's results. */
public abstract class ResultWrapperAbstraction extends Pointer {
  protected ResultWrapperAbstraction(Pointer p) {
    super(p);
  }

  public abstract long size();
}
