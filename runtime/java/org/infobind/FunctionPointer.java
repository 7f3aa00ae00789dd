package org.infobind;

/**
 * A pointer to a C function. Each generated subclass has a {@code call} method: invoke it to call
 * the function, or override it to hand Java code to C. Such a callback lives until it is closed.
 */
public abstract class FunctionPointer extends Pointer {
  protected FunctionPointer() {}

  protected FunctionPointer(Pointer p) {
    super(p);
  }
}
