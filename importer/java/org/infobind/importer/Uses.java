package org.infobind.importer;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * What a piece of code refers to, judged by spelling, since it may not compile. A method is
 * "name()". A member that is reached through some other object does not count.
 */
final class Uses extends TreeScanner<Void, Void> {
  final Set<String> names = new LinkedHashSet<>();
  final Set<SourceFile> files = new LinkedHashSet<>();

  private final SourceSet sources;
  private final SourceFile source;

  Uses(SourceSet sources, SourceFile source, Iterable<? extends Tree> trees) {
    this.sources = sources;
    this.source = source;
    scan(trees, null);
  }

  @Override
  public Void visitIdentifier(IdentifierTree tree, Void unused) {
    names.add(tree.getName().toString());
    sources.resolve(source, tree.getName().toString()).ifPresent(files::add);
    return null;
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
    sources.find(tree.toString()).ifPresent(files::add);
    if (tree.toString().startsWith("org.bytedeco.javacpp.")) names.add(tree.getIdentifier() + "");
    return visitMember(tree.getExpression(), tree.getIdentifier().toString());
  }

  @Override
  public Void visitMemberReference(MemberReferenceTree tree, Void unused) {
    return visitMember(tree.getQualifierExpression(), tree.getName() + "()");
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
    if (tree.getMethodSelect() instanceof MemberSelectTree select) {
      visitMember(select.getExpression(), select.getIdentifier() + "()");
    } else {
      names.add(tree.getMethodSelect() + "()");
    }
    return scan(tree.getArguments(), null);
  }

  private Void visitMember(ExpressionTree owner, String member) {
    Tree named = owner instanceof NewClassTree created ? created.getIdentifier() : owner;
    boolean isName = named instanceof IdentifierTree || named instanceof MemberSelectTree;
    String name = isName ? named.toString() : "";
    if (name.equals("this") || name.equals("super") || sources.resolve(source, name).isPresent()) {
      names.add(member);
    }
    return scan(owner, null);
  }
}
