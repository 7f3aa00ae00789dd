package org.infobind.internal;

/** Internal: how firmly one object holds on to another. */
public enum Hold {
  /** It may point to the other. A close waits only if its bytes show that it does. */
  MAYBE,
  /** The same, where the types say so. In a cycle it is destroyed first. */
  LIKELY,
  /** As LIKELY, for what was made from the other. A long chain of these is cut. */
  DERIVED,
  /** As DERIVED, but it has no destructor and never delays a close. */
  VIEW,
  /** As DERIVED if its bytes hold an address inside the other, and otherwise not at all. */
  IF_SEEN,
  /** It points to the other, whose close must wait. */
  CERTAIN;

  /** For a holder that got the pointer by a copy, and may since have lost it. */
  Hold secondHand() {
    return this == MAYBE ? MAYBE : LIKELY;
  }

  boolean isDerived() {
    return this == DERIVED || this == VIEW;
  }
}
