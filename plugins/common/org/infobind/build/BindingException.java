package org.infobind.build;

/** A failure whose message tells the user all that is needed. */
public final class BindingException extends RuntimeException {
  private static final long serialVersionUID = 1;

  BindingException(String message) {
    super(message);
  }
}
