package org.infobind;

import org.infobind.internal.Slots;

/** Lets a Java override or lambda fill a smart pointer that C++ passed by reference or pointer. */
public final class OutParameters {
  private OutParameters() {}

  /**
   * Gives the smart pointer an object once the override has returned, or empties it for null. A
   * {@code unique_ptr} takes the object from Java, and a {@code shared_ptr} shares it.
   *
   * @param parameter its place among the parameters, from 0
   * @throws IllegalStateException if C++ is not calling such an override on this thread
   * @throws IllegalArgumentException if that parameter is not such a smart pointer
   * @throws ClassCastException if the object is not of the parameter's class
   */
  public static void set(int parameter, Pointer object) {
    Slots.set(parameter, object);
  }
}
