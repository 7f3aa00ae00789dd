package org.infobind.importer;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.*;

/** Reads annotations without compiling them, since their classes may not compile yet. */
final class AnnotationReader {
  /** {@code values} has the arguments of one that steers glue, each as a list of texts. */
  record Annotation(String name, String text, Map<String, List<String>> values) {}

  private static final String GLUE_NAMES = "Adapter|(Array)?Allocator|AsUtf16|By(Val|Ref|Ptr)|"
      + "ByPtr(Ptr|Ref)|Cast|Const|Convention|CriticalRegion|Function|Index|"
      + "(Member|Value)[GS]etter|Name(space)?|No(Deallocator|Exception|Offset)|Opaque|Optional|"
      + "Platform|Properties|Raw|(Shared|Unique)Ptr|Std(Basic|U16|U32|W)?String|Std(Move|Vector)|"
      + "Virtual";
  private static final String GLUE_PACKAGE = "^org\\.(infobind|bytedeco\\.javacpp)\\.annotation\\.";

  private record Constant(SourceFile source, ExpressionTree value) {}

  private record AnnotationType(SourceFile source, ClassTree type) {}

  /** By "Class.NAME". */
  private final Map<String, Constant> constants = new HashMap<>();
  private final Map<String, AnnotationType> annotationTypes = new HashMap<>();
  private final Set<Object> inProgress = new HashSet<>();

  /** The annotations may use the constants and the annotation types of all these files. */
  AnnotationReader(List<SourceFile> files) {
    for (SourceFile source : files) source.classes().forEach(type -> learn(source, type));
  }

  private void learn(SourceFile source, ClassTree type) {
    if (type.getKind() == Tree.Kind.ANNOTATION_TYPE)
      annotationTypes.put(type.getSimpleName().toString(), new AnnotationType(source, type));
    for (Tree member : type.getMembers()) {
      if (member instanceof ClassTree nested) learn(source, nested);
      if (member instanceof VariableTree field && field.getInitializer() != null) {
        constants.put(type.getSimpleName() + "." + field.getName(),
            new Constant(source, field.getInitializer()));
      }
    }
  }

  static boolean steersGlue(AnnotationTree tree) {
    return nameOf(tree).matches(GLUE_NAMES);
  }

  private static String nameOf(AnnotationTree tree) {
    return tree.getAnnotationType().toString().replaceFirst(GLUE_PACKAGE, "");
  }

  /** One of the user's own types brings along the glue annotations that it has. */
  List<Annotation> read(SourceFile source, ModifiersTree modifiers) {
    List<Annotation> annotations = new ArrayList<>();
    for (AnnotationTree tree : modifiers.getAnnotations()) {
      boolean isRead = steersGlue(tree) && !nameOf(tree).matches("Platform|Properties");
      annotations.add(
          new Annotation(nameOf(tree), tree.toString(), isRead ? values(source, tree) : Map.of()));
      AnnotationType own = annotationTypes.get(SourceFile.nameOf(tree));
      if (own == null || !inProgress.add(own)) continue;
      read(own.source, own.type.getModifiers())
          .stream()
          .filter(inherited -> inherited.name.matches(GLUE_NAMES))
          .forEach(annotations::add);
      inProgress.remove(own);
    }
    return annotations;
  }

  static Map<String, List<? extends ExpressionTree>> argumentsOf(AnnotationTree tree) {
    Map<String, List<? extends ExpressionTree>> arguments = new LinkedHashMap<>();
    for (ExpressionTree argument : tree.getArguments()) {
      String key = argument instanceof AssignmentTree named ? named.getVariable() + "" : "value";
      ExpressionTree value =
          argument instanceof AssignmentTree named ? named.getExpression() : argument;
      arguments.put(
          key, value instanceof NewArrayTree list ? list.getInitializers() : List.of(value));
    }
    return arguments;
  }

  Map<String, List<String>> values(SourceFile source, AnnotationTree tree) {
    Map<String, List<String>> values = new LinkedHashMap<>();
    argumentsOf(tree).forEach(
        (key, list)
            -> values.put(key, list.stream().map(one -> evaluate(source, one) + "").toList()));
    return values;
  }

  private Object evaluate(SourceFile source, ExpressionTree tree) {
    if (tree instanceof LiteralTree literal) return literal.getValue();
    if (tree instanceof ParenthesizedTree inner) return evaluate(source, inner.getExpression());
    if (tree instanceof BinaryTree sum && sum.getKind() == Tree.Kind.PLUS) {
      Object left = evaluate(source, sum.getLeftOperand());
      Object right = evaluate(source, sum.getRightOperand());
      if (left instanceof String || right instanceof String) return left + "" + right;
    }
    Constant constant = constants.get(keyOf(source, tree));
    if (constant == null || !inProgress.add(constant)) {
      throw new ImportFailure(source.path, source.line(tree),
          "cannot work out '" + tree + "'; write a literal, or a constant of the given files");
    }
    try {
      return evaluate(constant.source, constant.value);
    } finally {
      inProgress.remove(constant);
    }
  }

  /** A simple name is looked for in the classes around it, the innermost first. */
  private String keyOf(SourceFile source, ExpressionTree name) {
    if (name instanceof MemberSelectTree select)
      return SourceFile.lastPart(select.getExpression() + "") + "." + select.getIdentifier();
    Deque<String> keys = new ArrayDeque<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitClass(ClassTree type, Void unused) {
        if (source.start(type) > source.start(name) || source.end(type) < source.end(name))
          return null;
        keys.push(type.getSimpleName() + "." + name);
        return super.visitClass(type, null);
      }
    }.scan(source.unit, null);
    return keys.stream().filter(constants::containsKey).findFirst().orElse("");
  }
}
