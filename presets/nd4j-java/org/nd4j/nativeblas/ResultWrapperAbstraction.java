package org.nd4j.nativeblas;

import org.infobind.Pointer;

/** The superclass of the generated ResultWrapper: a run's outputs as the bytes of a FlatResult. */
public abstract class ResultWrapperAbstraction extends Pointer {
  protected ResultWrapperAbstraction(Pointer p) {
    super(p);
  }

  /** The number of bytes. */
  public abstract long size();

  /** The first of them. They live as long as this object. */
  public abstract Pointer pointer();
}
