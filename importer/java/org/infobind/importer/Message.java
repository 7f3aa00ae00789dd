package org.infobind.importer;

/** Something to tell the user. A line of 0 stands for the whole file, and no file for none. */
record Message(String severity, String file, long line, String text) {
  static Message warning(SourceFile source, long line, String text) {
    return new Message("warning", source.path.toString(), line, text);
  }

  static Message note(SourceFile source, long line, String text) {
    return new Message("note", source.path.toString(), line, text);
  }
}
