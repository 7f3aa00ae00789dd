package org.infobind.importer;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.*;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import org.infobind.importer.AnnotationReader.Annotation;

/**
 * Takes hand-written Java apart as far as glue needs, into the form of infomap/written_java.h. Of a
 * user's file, the pieces keep every line break. Of a rule's text, they are trimmed, and lose the
 * annotations that steer glue.
 */
final class Outline {
  /** What a class says for all its natives. */
  private static final Set<String> INHERITED =
      Set.of("CriticalRegion", "NoDeallocator", "NoException", "NoOffset");

  /** What is in force inside a class or a method. */
  private record Scope(Map<String, Tree> bounds, List<Annotation> annotations) {
    boolean has(String annotation) {
      return annotations.stream().anyMatch(one -> one.name().equals(annotation));
    }
  }

  /** Whether it has met something that works only with glue. */
  boolean needsGlue;
  final Set<String> methodNames = new TreeSet<>();

  private final SourceFile source;
  private final boolean isFile;
  private final AnnotationReader annotations;
  private final PlatformReader platforms;
  private final Edits edits;

  Outline(
      SourceFile source, boolean isFile, AnnotationReader annotations, PlatformReader platforms) {
    this.source = source;
    this.isFile = isFile;
    this.annotations = annotations;
    this.platforms = platforms;
    edits = new Edits(source);
    if (isFile) return;
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitAnnotation(AnnotationTree tree, Void unused) {
        if (AnnotationReader.steersGlue(tree)) edits.remove(tree);
        return null;
      }
    }.scan(source.unit, null);
  }

  /** The members that follow the position {@code at}. */
  List<Map<String, Object>> members(List<? extends Tree> trees, int at) {
    return members(trees, at, new Scope(Map.of(), List.of()));
  }

  private List<Map<String, Object>> members(List<? extends Tree> trees, int at, Scope scope) {
    List<Map<String, Object>> members = new ArrayList<>();
    for (int i = 0; i < trees.size(); i++) {
      Tree tree = trees.get(i);
      // The fields of one declaration start together, and a record's components precede its body.
      boolean isShared =
          i + 1 < trees.size() && source.start(trees.get(i + 1)) == source.start(tree);
      if (isShared || source.start(tree) < at) continue;
      if (tree instanceof MethodTree method) {
        addMethod(method, at, scope, members);
      } else if (tree instanceof ClassTree type && (isFile || type.getKind() == Tree.Kind.CLASS)) {
        members.add(classOf(type, at, scope));
      } else {
        refuseNatives(tree);
        members.add(member("text", tree, text(at, source.end(tree))));
      }
      at = source.end(tree);
    }
    return members;
  }

  private Map<String, Object> member(String kind, Tree tree, String text) {
    return new HashMap<>(Map.of("kind", kind, "line", source.line(tree), "text", text));
  }

  private String text(int start, int end) {
    String text = edits.text(start, end);
    return isFile ? text : text.strip();
  }

  private void refuseNatives(Tree root) {
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitMethod(MethodTree method, Void unused) {
        if (!isNative(method)) return super.visitMethod(method, null);
        throw new ImportFailure(source.path, source.line(method),
            "'" + method.getName() + "' cannot be bound: it must be in a named class that is no "
                + "enum, and is outside any method");
      }
    }.scan(root, null);
  }

  private static boolean isNative(MethodTree method) {
    return method.getModifiers().getFlags().contains(Modifier.NATIVE);
  }

  private Scope within(
      Scope outer, List<? extends TypeParameterTree> variables, List<Annotation> own) {
    Map<String, Tree> bounds = new HashMap<>(outer.bounds);
    for (TypeParameterTree variable : variables) {
      bounds.put(variable.getName().toString(),
          variable.getBounds().isEmpty() ? null : variable.getBounds().get(0));
    }
    List<Annotation> all = new ArrayList<>(own);
    outer.annotations.stream().filter(one -> INHERITED.contains(one.name())).forEach(all::add);
    return new Scope(bounds, all);
  }

  private Map<String, Object> classOf(ClassTree type, int at, Scope outer) {
    int brace = source.openingBrace(type);
    Map<String, Object> member = member("class", type, text(at, brace));
    Scope scope =
        within(outer, type.getTypeParameters(), annotations.read(source, type.getModifiers()));
    String base = type.getExtendsClause() == null ? "" : erasure(type.getExtendsClause(), scope);
    member.put("name", type.getSimpleName().toString());
    member.put("type", Map.of("annotations", scope.annotations, "type", base));
    member.put("modifiers", modifiersOf(type.getModifiers()));
    if (!isFile) {
      int end = Math.max(source.end(type.getModifiers()), source.start(type));
      member.put("topLevelText",
          (edits.text(at, source.start(type))
              + edits.text(source.start(type), source.afterSpace(end))
                  .replaceFirst("(?s)(.*)\\bstatic\\b\\s*", "$1")
              + edits.text(source.afterSpace(end), brace))
              .strip());
    }
    int rest = brace + 1;
    if (!platforms.admit(source, type.getModifiers())) {
      member.put("isExcluded", true);
    } else if (type.getKind() == Tree.Kind.ENUM) {
      refuseNatives(type);
      for (Tree tree : type.getMembers()) {
        if (tree instanceof VariableTree field && field.getName().contentEquals("value")
            && field.getType().toString().matches("boolean|byte|char|short|int|long")) {
          member.put("valueType", field.getType().toString());
        }
      }
    } else {
      needsGlue |= SourceFile.lastPart(base).equals("FunctionPointer");
      needsGlue |= scope.has("Opaque");
      member.put("members", members(type.getMembers(), rest, scope));
      for (Tree tree : type.getMembers()) rest = Math.max(rest, source.end(tree));
    }
    member.put("tail", text(rest, source.end(type) - 1));
    return member;
  }

  private static List<String> modifiersOf(ModifiersTree modifiers) {
    return modifiers.getFlags()
        .stream()
        .filter(modifier -> modifier != Modifier.NATIVE)
        .map(Modifier::toString)
        .toList();
  }

  private void addMethod(
      MethodTree method, int at, Scope outer, List<Map<String, Object>> members) {
    int start = source.start(method);
    int end = source.end(method);
    boolean isNative = isNative(method);
    if (isNative && !platforms.admit(source, method.getModifiers())) {
      members.add(member("text", method, text(at, end)));
      return;
    }
    if (method.getBody() != null) refuseNatives(method.getBody());
    boolean isConstructor = method.getReturnType() == null;
    if (isNative && (isConstructor || method.getBody() != null)) {
      throw new ImportFailure(
          source.path, source.line(method), "a native must have a result type and no body");
    }
    Scope scope =
        within(outer, method.getTypeParameters(), annotations.read(source, method.getModifiers()));
    needsGlue |= isNative || scope.has("Virtual");

    Map<String, Object> member = isNative
        ? member("native", method, isFile ? "" : text(at, start))
        : member(isConstructor ? "constructor" : "method", method, text(at, end));
    String name = isConstructor ? source.constructorName(method) : method.getName().toString();
    methodNames.add(name);
    member.put("name", name);
    member.put("modifiers", modifiersOf(method.getModifiers()));
    member.put("parameters",
        method.getParameters().stream().map(parameter -> parameterOf(parameter, scope)).toList());
    if (!method.getThrows().isEmpty())
      member.put("throwsClause", " throws " + joined(method.getThrows()));
    if (!isConstructor) addResult(method, scope, member);

    if (isNative && isFile) members.add(member("text", method, text(at, start)));
    members.add(member);
    if (isNative && isFile)
      members.add(
          member("text", method, source.text.substring(start, end).replaceAll("[^\n]", "")));
  }

  private void addResult(MethodTree method, Scope scope, Map<String, Object> member) {
    Tree result = method.getReturnType();
    member.put("type", Map.of("annotations", scope.annotations, "type", erasure(result, scope)));
    boolean isGeneric = !method.getTypeParameters().isEmpty() || isGeneric(result, scope);
    StringJoiner parameters = new StringJoiner(", ", "(", ")");
    for (VariableTree parameter : method.getParameters()) {
      isGeneric |= isGeneric(parameter.getType(), scope);
      String type = parameter.getType().toString();
      parameters.add((isVarargs(parameter) ? type.replaceFirst("\\[]$", "...") : type) + " "
          + parameter.getName());
    }
    String variables =
        method.getTypeParameters().isEmpty() ? "" : "<" + joined(method.getTypeParameters()) + "> ";
    member.put("signature", variables + result + " " + method.getName() + parameters);
    member.put("isGeneric", isGeneric);
    if (scope.bounds.containsKey(result.toString())) member.put("resultVariable", result + "");
  }

  private Map<String, Object> parameterOf(VariableTree parameter, Scope scope) {
    return Map.of("name", parameter.getName().toString(), "isVarargs", isVarargs(parameter), "type",
        Map.of("annotations", annotations.read(source, parameter.getModifiers()), "type",
            erasure(parameter.getType(), scope)));
  }

  private boolean isVarargs(VariableTree parameter) {
    int end = source.end(parameter.getType());
    return end > 0 && source.text.startsWith("...", end - 3);
  }

  private static String joined(List<? extends Tree> trees) {
    return trees.stream().map(Tree::toString).collect(Collectors.joining(", "));
  }

  private static boolean isGeneric(Tree type, Scope scope) {
    return type instanceof ParameterizedTypeTree || scope.bounds.containsKey(type.toString());
  }

  private static String erasure(Tree type, Scope scope) {
    if (type instanceof ParameterizedTypeTree generic) return erasure(generic.getType(), scope);
    if (type instanceof AnnotatedTypeTree annotated)
      return erasure(annotated.getUnderlyingType(), scope);
    if (type instanceof ArrayTypeTree array) return erasure(array.getType(), scope) + "[]";
    if (!scope.bounds.containsKey(type.toString())) return type.toString();
    // Without itself, so that a cyclic bound ends.
    Map<String, Tree> others = new HashMap<>(scope.bounds);
    Tree bound = others.remove(type.toString());
    return bound == null ? "Object" : erasure(bound, new Scope(others, scope.annotations));
  }
}
