package org.infobind.unifier;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/**
 * Makes one method or constructor. Where the platforms differ, it calls a private method for each.
 * On a platform that lacks it, it throws.
 */
final class MethodUnifier {
  /** What the runtime may ask of any pointer. A platform without the override has Pointer's own. */
  private static final Set<String> INHERITED = Set.of("castFrom$", "castTo$", "equals", "hashCode",
      "held$", "heldSize$", "sizeof", "toString", "toward$");

  private final Variants variants;
  private final Member first;
  private final Set<String> takenNames;

  MethodUnifier(Variants variants, Set<String> takenNames) {
    this.variants = variants;
    this.takenNames = takenNames;
    first = variants.first();
  }

  static List<String> widestParameters(List<Member> members) {
    return IntStream.range(0, members.get(0).parameterTypes().size())
        .mapToObj(
            i -> Types.widest(members.stream().map(one -> one.parameterTypes().get(i)).toList()))
        .toList();
  }

  String text() {
    if (first.method().getBody() == null) {
      if (variants.agreeIn(member -> member.result() + member.parameterTypes()))
        return first.text();
      throw new Conflict(variants, "its types");
    }
    if (variants.agreeIn(Member::text)) {
      return first.between(first.source().start(first.tree()), restStart(first)) + guard()
          + rest(first);
    }
    String result = Types.widest(variants.members().stream().map(Member::result).toList());
    if (result == null) throw new Conflict(variants, "its result");
    if (!variants.agreeIn(member -> member.has(Modifier.STATIC) + start(member)))
      throw new Conflict(variants, "how it is called");

    List<String> types = widestParameters(variants.members());
    List<String> branches = new ArrayList<>();
    StringBuilder bodies = new StringBuilder();
    List<Variants> groups = variants.distinct(Member::text);
    for (Variants group : groups) {
      Member member = group.first();
      String name = freeName();
      branches.add((branches.size() + 1 < groups.size() ? "if (" + group.condition() + ") " : "")
          + "{\n" + call(name, member, types) + "\n}");
      bodies.append("\n\nprivate ")
          .append(member.has(Modifier.STATIC) ? "static " : "")
          .append(head(member, member.result() + " " + name, member.parameterTypes()))
          .append(" {")
          .append(rest(member));
    }
    String name = isConstructor() ? constructorName() : result + " " + first.name();
    return first.textOf(first.method().getModifiers()) + " " + head(first, name, types) + " "
        + start(first) + guard() + "\n" + String.join(" else ", branches) + "\n}" + bodies;
  }

  private boolean isConstructor() {
    return first.method().getReturnType() == null;
  }

  private String constructorName() {
    int start = Math.max(
        first.source().start(first.tree()), first.source().end(first.method().getModifiers()));
    return first.between(start, first.source().text().indexOf('(', start)).strip();
  }

  private String freeName() {
    String stem = (isConstructor() ? "new" : first.name()) + "$";
    int number = 1;
    while (!takenNames.add(stem + number)) number++;
    return stem + number;
  }

  /** After the brace, and after a constructor's call of another. */
  private static int restStart(Member member) {
    BlockTree body = member.method().getBody();
    List<? extends Tree> statements = body.getStatements();
    boolean callsAnother =
        !statements.isEmpty() && member.textOf(statements.get(0)).matches("(?s)(this|super)\\(.*");
    return callsAnother ? member.source().end(statements.get(0)) : member.source().start(body) + 1;
  }

  private static String start(Member member) {
    return member.between(member.source().start(member.method().getBody()), restStart(member));
  }

  private static String rest(Member member) {
    return member.between(restStart(member), member.source().end(member.tree()));
  }

  private static String head(Member member, String resultAndName, List<String> types) {
    List<String> parameters = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      parameters.add(types.get(i).equals(member.parameterTypes().get(i))
              ? member.textOf(member.method().getParameters().get(i))
              : types.get(i) + " " + member.parameterNames().get(i));
    }
    return listed(member, "<", member.method().getTypeParameters(), "> ") + resultAndName + "("
        + String.join(", ", parameters) + ")"
        + listed(member, " throws ", member.method().getThrows(), "");
  }

  private static String listed(
      Member member, String before, List<? extends Tree> trees, String after) {
    if (trees.isEmpty()) return "";
    return trees.stream().map(member::textOf).collect(Collectors.joining(", ", before, after));
  }

  private String call(String name, Member member, List<String> types) {
    List<String> arguments = new ArrayList<>(first.parameterNames());
    List<String> loans = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      String wanted = member.parameterTypes().get(i);
      String argument = arguments.get(i);
      if (wanted.equals(types.get(i))) continue;
      if (Types.isWideText(wanted)) {
        loans.add("var " + argument + "$ = new org.infobind.internal.WideText(" + argument + ")");
        arguments.set(i, argument + "$.pointer()");
      } else if (!wanted.endsWith("Pointer")) {
        arguments.set(i, "(" + wanted + ") " + argument);
      }
    }
    String call = (member.result().equals("void") ? "" : "return ") + name + "("
        + String.join(", ", arguments) + ");";
    return loans.isEmpty() ? call : "try (" + String.join("; ", loans) + ") {\n" + call + "\n}";
  }

  /** What happens on the platforms that lack it. */
  private String guard() {
    if (variants.isEverywhere()) return "";
    String name = isConstructor() ? constructorName() : first.name();
    if (!INHERITED.contains(name)
        || !first.textOf(first.method().getModifiers()).contains("Override")) {
      return "\n" + Variants.PLATFORMS + ".require(" + variants.condition() + ", \"" + name
          + "\", \"" + String.join(", ", variants.platforms()) + "\");";
    }
    String call = "super." + name + "(" + String.join(", ", first.parameterNames()) + ");";
    return "\nif (!(" + variants.condition() + ")) {\n"
        + (first.result().equals("void") ? call + "\nreturn;" : "return " + call) + "\n}";
  }
}
