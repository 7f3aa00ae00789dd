package org.example.deep;

/** Hand-written Java, which travels in the same jar as the generated classes. */
public final class Dives {
  private Dives() {}

  public static Dive atSea(double metres) {
    return new Dive().metres(metres).is_salty(true);
  }
}
