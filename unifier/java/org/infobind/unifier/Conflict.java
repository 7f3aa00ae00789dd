package org.infobind.unifier;

/** No one declaration could serve all platforms. */
final class Conflict extends RuntimeException {
  private static final long serialVersionUID = 1;

  Conflict(Variants variants, String difference) {
    super("one set of classes cannot serve " + String.join(" and ", variants.platforms()) + ": '"
        + variants.first().name() + "' in " + variants.first().source().file().getFileName()
        + " differs in " + difference + "; skip it, or give it the same Java types with a rule");
  }
}
