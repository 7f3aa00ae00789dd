package org.infobind.importer;

import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.lang.model.element.Modifier;
import javax.tools.*;

/** A Java file, parsed but not compiled, so that it may name classes that do not exist yet. */
final class SourceFile {
  final Path path;
  final String text;
  final CompilationUnitTree unit;
  /** The public class, or else the first. */
  final ClassTree type;
  final String packageName;
  final String name;

  private final SourcePositions positions;

  SourceFile(Path path) {
    this.path = path;
    text = read(path);
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(
        null, null, problems, List.of("-proc:none"), null, List.of(withText(text)));
    try {
      unit = task.parse().iterator().next();
    } catch (IOException e) {
      throw new ImportFailure(path, 0, e.toString());
    }
    failOnErrors(problems, "");
    positions = Trees.instance(task).getSourcePositions();
    type = classes()
               .stream()
               .filter(c -> c.getModifiers().getFlags().contains(Modifier.PUBLIC))
               .findFirst()
               .or(() -> classes().stream().findFirst())
               .orElseThrow(() -> new ImportFailure(path, 0, "it declares no class"));
    packageName = unit.getPackageName() == null ? "" : unit.getPackageName().toString();
    name = inPackage(type.getSimpleName().toString());
  }

  private static String read(Path path) {
    try {
      return Files.readString(path).replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
    } catch (NoSuchFileException e) {
      throw new ImportFailure(path, 0, "no such file");
    } catch (CharacterCodingException e) {
      throw new ImportFailure(path, 0, "it is not UTF-8");
    } catch (IOException e) {
      throw new ImportFailure(path, 0, "cannot read it: " + e.getMessage());
    }
  }

  static void failOnErrors(DiagnosticCollector<JavaFileObject> problems, String context) {
    List<Message> errors =
        problems.getDiagnostics()
            .stream()
            .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
            .map(problem
                -> new Message("error",
                    problem.getSource() == null ? "" : problem.getSource().getName(),
                    Math.max(problem.getLineNumber(), 0),
                    context + problem.getMessage(Locale.ROOT).replaceAll("\\s*\n\\s*", "; ")))
            .toList();
    if (!errors.isEmpty()) throw new ImportFailure(errors);
  }

  /** This file as the compiler takes it, under any file name. */
  JavaFileObject withText(String contents) {
    return new SimpleJavaFileObject(path.toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean lenient) {
        return contents;
      }

      @Override
      public String getName() {
        return path.toString();
      }

      @Override
      public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
      }
    };
  }

  List<ClassTree> classes() {
    return unit.getTypeDecls()
        .stream()
        .filter(ClassTree.class ::isInstance)
        .map(ClassTree.class ::cast)
        .toList();
  }

  String inPackage(String simpleName) {
    return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
  }

  int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  long line(Tree tree) {
    return unit.getLineMap().getLineNumber(start(tree));
  }

  Optional<? extends AnnotationTree> annotation(String simpleName) {
    return type.getModifiers()
        .getAnnotations()
        .stream()
        .filter(annotation -> nameOf(annotation).equals(simpleName))
        .findFirst();
  }

  /** Hand-written classes also have {@code @Properties}, but only to inherit. */
  boolean isPreset() {
    boolean maps = type.getImplementsClause().stream().anyMatch(
        implemented -> lastPart(implemented.toString()).equals("InfoMapper"));
    return maps
        || annotation("Properties")
               .stream()
               .flatMap(properties -> properties.getArguments().stream())
               .anyMatch(argument -> !argument.toString().startsWith("inherit ="));
  }

  static String nameOf(AnnotationTree annotation) {
    return lastPart(annotation.getAnnotationType().toString());
  }

  static String lastPart(String qualifiedName) {
    return qualifiedName.substring(qualifiedName.lastIndexOf('.') + 1);
  }

  static String qualifier(String qualifiedName) {
    return qualifiedName.substring(0, Math.max(qualifiedName.lastIndexOf('.'), 0));
  }
}
