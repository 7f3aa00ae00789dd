package org.infobind.importer;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Replacements in the text of a file. Of two that overlap, the outer one counts. */
final class Edits {
  private record Edit(int start, int end, String text) {}

  private final SourceFile source;
  private final List<Edit> edits = new ArrayList<>();

  Edits(SourceFile source) {
    this.source = source;
  }

  void replace(int start, int end, String text) {
    edits.add(new Edit(start, end, text));
  }

  void replace(Tree tree, String text) {
    replace(source.start(tree), source.end(tree), text);
  }

  /** Removes a tree with the space that follows it. */
  void remove(Tree tree) {
    int end = source.end(tree);
    while (end < source.text.length() && Character.isWhitespace(source.text.charAt(end))) end++;
    replace(source.start(tree), end, "");
  }

  /** Keeps the line breaks, so that messages have the user's line numbers. */
  void replaceInPlace(int start, int end, String text) {
    replace(start, end, text + source.text.substring(start, end).replaceAll("[^\n]", ""));
  }

  void blank(Tree tree) {
    replaceInPlace(source.start(tree), source.end(tree), "");
  }

  String text() {
    return text(0, source.text.length());
  }

  String text(int start, int end) {
    edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(edit -> - edit.end));
    StringBuilder result = new StringBuilder();
    int at = start;
    for (Edit edit : edits) {
      if (edit.start < at || edit.end > end) continue;
      result.append(source.text, at, edit.start).append(edit.text);
      at = edit.end;
    }
    return result.append(source.text, at, end).toString();
  }
}
