package org.infobind.unifier;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * A declaration in one source.
 *
 * @param comment what stands before it
 */
record Member(Source source, Tree tree, String comment) {
  static Member after(int previousEnd, Tree tree, Source source) {
    String between = source.text().substring(previousEnd, source.start(tree));
    // The constants of an enum leave their separators there.
    return new Member(source, tree, between.replaceFirst("^[\\s,;]+", ""));
  }

  String name() {
    if (tree instanceof ClassTree type) return type.getSimpleName().toString();
    if (tree instanceof VariableTree field) return field.getName().toString();
    return tree instanceof MethodTree method ? method.getName().toString() : "";
  }

  MethodTree method() {
    return (MethodTree) tree;
  }

  boolean has(Modifier modifier) {
    return method().getModifiers().getFlags().contains(modifier);
  }

  List<String> parameterTypes() {
    return method().getParameters().stream().map(one -> one.getType().toString()).toList();
  }

  List<String> parameterNames() {
    return method().getParameters().stream().map(one -> one.getName().toString()).toList();
  }

  String result() {
    return method().getReturnType() == null ? "void" : method().getReturnType().toString();
  }

  boolean isEnumConstant() {
    return tree instanceof VariableTree && source.text().charAt(source.end(tree) - 1) != ';';
  }

  /** Equal for the declarations that Java would refuse to have side by side. */
  String key() {
    if (!(tree instanceof MethodTree)) return tree.getKind() + " " + name();
    return name() + parameterTypes();
  }

  String text() {
    return textOf(tree);
  }

  String textOf(Tree part) {
    return source.textOf(part);
  }

  String between(int start, int end) {
    return source.text().substring(start, end);
  }
}
