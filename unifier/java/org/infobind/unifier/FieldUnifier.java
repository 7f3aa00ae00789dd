package org.infobind.unifier;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.VariableTree;
import java.util.Objects;

/** Makes one field or enum constant that has each platform's value. */
final class FieldUnifier {
  private FieldUnifier() {}

  static String text(Variants variants) {
    Member first = variants.first();
    if (first.isEnumConstant()) {
      if (variants.agreeIn(Member::text)) return first.text();
      return first.name() + "(" + variants.choice(FieldUnifier::argumentOf, null) + ")";
    }
    if (variants.members().stream().anyMatch(member -> fieldOf(member).getInitializer() == null)) {
      if (variants.agreeIn(Member::text)) return first.text();
      throw new Conflict(variants, "its type");
    }
    String type = Objects.requireNonNullElse(
        Types.widest(variants.members().stream().map(FieldUnifier::typeOf).toList()),
        "java.lang.Object");
    // A number or a text is the same on a platform that lacks it. A call there would throw.
    boolean needsGuard = !variants.isEverywhere()
        && variants.members().stream().anyMatch(
            member -> valueOf(member).matches("(?s)[^\"]*[\\w$]\\(.*"));
    String value = variants.choice(FieldUnifier::valueOf, needsGuard ? Types.zeroOf(type) : null);
    if (type.matches("byte|short|char") && value.contains(Variants.PLATFORMS))
      value = "(" + type + ") (0L + (" + value + "))";
    return first.textOf(fieldOf(first).getModifiers()) + " " + type + " " + first.name() + " = "
        + value + ";";
  }

  private static VariableTree fieldOf(Member member) {
    return (VariableTree) member.tree();
  }

  private static String typeOf(Member member) {
    return fieldOf(member).getType().toString();
  }

  private static String valueOf(Member member) {
    ExpressionTree value = fieldOf(member).getInitializer();
    boolean isBare = value instanceof NewArrayTree array && array.getType() == null;
    return (isBare ? "new " + typeOf(member) + " " : "") + member.textOf(value);
  }

  private static String argumentOf(Member member) {
    return member.textOf(((NewClassTree) fieldOf(member).getInitializer()).getArguments().get(0));
  }
}
