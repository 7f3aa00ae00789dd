package org.infobind.unifier;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A Java file as it is for some platforms. */
record Source(Path file, List<String> platforms, String text, CompilationUnitTree unit,
    SourcePositions positions) {
  static List<Source> parse(List<Path> files, List<String> platforms) throws IOException {
    List<Source> sources = new ArrayList<>();
    if (files.isEmpty()) return sources;
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager manager =
             javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      // The compiler reports a syntax error later, with its cause.
      JavacTask task = (JavacTask) javac.getTask(
          null, manager, error -> {}, null, null, manager.getJavaFileObjectsFromPaths(files));
      for (CompilationUnitTree unit : task.parse()) {
        Path file = files.get(sources.size());
        sources.add(new Source(file, platforms, Files.readString(file), unit,
            Trees.instance(task).getSourcePositions()));
      }
    }
    return sources;
  }

  int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  String textOf(Tree tree) {
    return start(tree) < 0 ? "" : text.substring(start(tree), end(tree));
  }
}
