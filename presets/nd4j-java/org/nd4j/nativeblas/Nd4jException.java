package org.nd4j.nativeblas;

/** A failure in libnd4j. The message names the call, the cause and the shapes. */
public class Nd4jException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Nd4jException(String message) {
    super(message);
  }
}
