package org.infobind.internal;

/** Internal: the seam between JNI and FFM. No other class asks which of them is in use. */
final class Backend {
  private static final String PROPERTY = "org.infobind.backend";
  private static final int FIRST_JDK_WITH_FFM = 22;
  private static final String CHOICE = System.getProperty(PROPERTY, "");

  static final boolean JDK_HAS_FFM = Runtime.version().feature() >= FIRST_JDK_WITH_FFM;
  private static final boolean IS_FFM = CHOICE.equals("ffm");
  /** By default, callbacks move to FFM once they have been called often enough to repay that. */
  private static final boolean MOVES_UPCALLS = CHOICE.isEmpty() && JDK_HAS_FFM;

  private static final class UpcallMove extends WhenHot {
    static final UpcallMove INSTANCE = new UpcallMove();

    @Override
    void speedUp() {
      FfmUpcalls.start();
    }
  }

  private Backend() {}

  static void requireUsable() {
    if (!IS_FFM && !CHOICE.isEmpty() && !CHOICE.equals("jni"))
      throw new UnsatisfiedLinkError(PROPERTY + " must be jni or ffm, not '" + CHOICE + "'");
    if (IS_FFM && !JDK_HAS_FFM) {
      throw new UnsatisfiedLinkError(PROPERTY + "=ffm needs JDK " + FIRST_JDK_WITH_FFM
          + " or later, and this is JDK " + Runtime.version().feature() + "; use jni instead");
    }
  }

  /** Returns the object through which to call the group's natives. */
  static Object link(Group group) {
    if (IS_FFM) return FfmCalls.link(group);
    group.registerWithJni();
    return group.natives();
  }

  static void prepareUpcalls() {
    if (IS_FFM) FfmUpcalls.start();
  }

  static void noteJniUpcall() {
    if (MOVES_UPCALLS) UpcallMove.INSTANCE.use();
  }
}
