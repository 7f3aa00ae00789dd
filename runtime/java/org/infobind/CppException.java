package org.infobind;

import org.infobind.internal.Thrown;

/**
 * A C++ exception. Its message is {@code what()}, or else the type and value of what was thrown.
 */
public final class CppException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Thrown object;

  /** Internal: generated code makes these. */
  public CppException(String message, Thrown object) {
    super(message);
    this.object = object;
  }

  /**
   * Returns the C++ object as {@code type}, or null where {@code catch (Type&)} would not catch it.
   * A thrown pointer gives what it points to. The result keeps the object alive.
   */
  public <P extends Pointer> P thrown(Class<P> type) {
    return object == null ? null : object.find(Pointer.cast(type, null));
  }
}
