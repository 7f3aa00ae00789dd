package org.example.shapes;

import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.annotation.Properties;

@Properties(inherit = org.example.presets.shapes.class)
public abstract class AbstractSquare extends Pointer {
  protected AbstractSquare(Pointer p) {
    super(p);
  }

  public String describe() {
    return "one of " + org.example.presets.shapes.squaresMade();
  }
}
