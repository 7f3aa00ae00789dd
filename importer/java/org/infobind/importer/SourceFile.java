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
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import javax.tools.*;

/** A Java file, parsed but not compiled, so that it may name classes that do not exist yet. */
final class SourceFile {
  private static final Pattern SPACE = Pattern.compile("(?s)(?:\\s++|//[^\n]*+|/\\*.*?\\*/)*+");

  final Path path;
  final String text;
  final CompilationUnitTree unit;
  /** The public class, or else the first. */
  final ClassTree type;
  final String packageName;
  final String name;

  private final SourcePositions positions;

  SourceFile(Path path) {
    this(path, read(path), "");
  }

  /** A class around members from elsewhere, whose constructors have another name. */
  static SourceFile ofMembers(Path path, String text) {
    return new SourceFile(path, text, "compiler.err.invalid.meth.decl.ret.type.req");
  }

  private SourceFile(Path path, String text, String toleratedError) {
    this.path = path;
    this.text = text;
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    DiagnosticListener<JavaFileObject> listener = problem -> {
      if (!problem.getCode().equals(toleratedError)) problems.report(problem);
    };
    JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(
        null, null, listener, List.of("-proc:none"), null, List.of(withText(text)));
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

  static String read(Path path) {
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

  /** The first position from {@code at} that is in no space and no comment. */
  int afterSpace(int at) {
    Matcher space = SPACE.matcher(text).region(at, text.length());
    return space.lookingAt() ? space.end() : at;
  }

  int openingBrace(ClassTree of) {
    List<Tree> heading = new ArrayList<>(List.of(of.getModifiers()));
    heading.addAll(of.getTypeParameters());
    heading.addAll(of.getImplementsClause());
    if (of.getExtendsClause() != null) heading.add(of.getExtendsClause());
    int at = heading.stream().mapToInt(this::end).reduce(start(of), Math::max);
    // The components of a record may have annotations with braces.
    for (int depth = 0; text.charAt(at = afterSpace(at)) != '{' || depth > 0; at++)
      depth += text.charAt(at) == '(' ? 1 : text.charAt(at) == ')' ? -1 : 0;
    return at;
  }

  /** The tree has only "<init>". */
  String constructorName(MethodTree constructor) {
    int at = Math.max(start(constructor), end(constructor.getModifiers()));
    Matcher word = Pattern.compile("([\\p{L}\\w$]+)\\s*[({]").matcher(text);
    return word.find(at) ? word.group(1) : "";
  }

  Optional<? extends AnnotationTree> annotation(String simpleName) {
    return annotations(type.getModifiers(), simpleName).stream().findFirst();
  }

  static List<? extends AnnotationTree> annotations(ModifiersTree modifiers, String simpleName) {
    return modifiers.getAnnotations()
        .stream()
        .filter(annotation -> nameOf(annotation).equals(simpleName))
        .toList();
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
