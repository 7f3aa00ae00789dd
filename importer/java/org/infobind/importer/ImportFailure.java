package org.infobind.importer;

import java.util.List;

/** Errors that end the import. */
@SuppressWarnings("serial")
final class ImportFailure extends RuntimeException {
  final List<Message> errors;

  ImportFailure(List<Message> errors) {
    this.errors = errors;
  }

  ImportFailure(Object file, long line, String text) {
    this(List.of(new Message("error", file.toString(), line, text)));
  }
}
