package org.example.shapes;

import org.infobind.Pointer;
import org.infobind.annotation.Properties;

public abstract class AbstractSquare extends Pointer {
  protected AbstractSquare(Pointer p) {
    super(p);
  }

  public String describe() {
    return "one of " + org.example.shapes.global.shapes.squaresMade();
  }
}
