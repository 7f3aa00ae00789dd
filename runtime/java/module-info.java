/** What generated bindings need in order to run. */
open module org.infobind {
  // Before JDK 22, native memory is reached through Unsafe.
  requires jdk.unsupported;

  exports org.infobind;
  exports org.infobind.annotation;
  exports org.infobind.indexer;
  // For generated code alone, whose modules cannot be named here.
  exports org.infobind.internal;
}
