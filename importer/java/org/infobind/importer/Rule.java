package org.infobind.importer;

import java.util.Map;

/** A rule in its JSON form, and where it came from. */
record Rule(String file, long line, Map<String, Object> fields) {
  static Rule ofJavaText(SourceFile source, long line, String text) {
    return new Rule(source.path.toString(), line, Map.of("javaText", text));
  }
}
