package org.infobind.importer;

import com.sun.source.tree.*;
import java.util.*;
import javax.lang.model.element.Modifier;

/** A member of a preset class with the comments before it, or another class in its file. */
final class Member {
  static final String CONSTRUCTOR = "<init>()";

  final SourceFile source;
  /** More than one where a declaration has several fields. */
  final List<Tree> trees = new ArrayList<>();
  /** As {@link Uses} spells them. An initialiser block has none. */
  final Set<String> names = new LinkedHashSet<>();
  final int start;
  int end;
  Uses uses;

  private Member(SourceFile source, int start) {
    this.source = source;
    this.start = start;
  }

  static List<Member> of(SourceFile source, SourceSet sources) {
    List<Member> members = new ArrayList<>();
    int at = source.openingBrace(source.type) + 1;
    Member last = null;
    for (Tree tree : source.type.getMembers()) {
      if (last == null || source.start(tree) != source.start(last.tree())) {
        members.add(last = new Member(source, at));
      }
      last.add(tree);
      at = last.end;
    }
    for (ClassTree other : source.classes()) {
      if (other == source.type) continue;
      members.add(last = new Member(source, source.start(other)));
      last.add(other);
    }
    for (Member member : members) member.uses = new Uses(sources, source, member.trees);
    return members;
  }

  private void add(Tree tree) {
    trees.add(tree);
    if (tree instanceof MethodTree method) names.add(method.getName() + "()");
    if (tree instanceof VariableTree field) names.add(field.getName().toString());
    if (tree instanceof ClassTree type) names.add(type.getSimpleName().toString());
    end = source.end(tree);
    int lineEnd = source.text.indexOf('\n', end);
    if (lineEnd > 0 && source.text.substring(end, lineEnd).strip().startsWith("//")) end = lineEnd;
  }

  Tree tree() {
    return trees.get(0);
  }

  boolean isBlock() {
    return tree() instanceof BlockTree;
  }

  /** Whether JavaCPP itself calls it. */
  boolean isEntryPoint() {
    return names.contains(CONSTRUCTOR)
        || signature().matches(
            "map\\(InfoMap\\)|init\\((ClassProperties|Logger,Properties,String)\\)");
  }

  /** What an override has in common with the member that it replaces. */
  String signature() {
    if (!(tree() instanceof MethodTree method)) return isBlock() ? tree().toString() : label();
    StringJoiner signature = new StringJoiner(",", method.getName() + "(", ")");
    for (VariableTree parameter : method.getParameters()) {
      signature.add(SourceFile.lastPart(parameter.getType().toString()));
    }
    return signature.toString();
  }

  String label() {
    return isBlock() ? "an initialiser block" : "'" + String.join("', '", names) + "'";
  }

  ModifiersTree modifiers() {
    if (tree() instanceof MethodTree method) return method.getModifiers();
    if (tree() instanceof VariableTree field) return field.getModifiers();
    return tree() instanceof ClassTree type ? type.getModifiers() : null;
  }

  boolean has(Modifier modifier) {
    return modifiers() != null && modifiers().getFlags().contains(modifier);
  }

  List<? extends AnnotationTree> annotations(String name) {
    return modifiers() == null ? List.of() : SourceFile.annotations(modifiers(), name);
  }

  boolean uses(Member other) {
    return !Collections.disjoint(uses.names, other.names);
  }

  /** A field needs the blocks that may fill it. */
  boolean needs(Member other) {
    return uses(other) || tree() instanceof VariableTree && other.isBlock() && other.uses(this);
  }
}
