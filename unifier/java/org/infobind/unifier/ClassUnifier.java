package org.infobind.unifier;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes one class with the members that any platform has. */
final class ClassUnifier {
  private final Variants variants;

  ClassUnifier(Variants variants) {
    this.variants = variants;
  }

  String text() {
    Member first = variants.first();
    if (variants.isEverywhere() && variants.agreeIn(Member::text))
      return first.comment() + first.text();
    List<List<Member>> lists = variants.members().stream().map(ClassUnifier::membersOf).toList();
    Set<String> names = new HashSet<>();
    lists.forEach(list -> list.forEach(member -> names.add(member.name())));
    List<String> constants = new ArrayList<>();
    List<String> others = new ArrayList<>();
    for (Variants member : matched(lists)) {
      (member.first().isEnumConstant() ? constants : others).add(textOf(member, names));
    }
    if (first.tree().getKind() == Tree.Kind.ENUM)
      others.add(0, String.join(",\n", constants) + ";");
    return first.comment() + head() + " {\n" + String.join("\n\n", others) + "\n}";
  }

  private static String textOf(Variants member, Set<String> names) {
    Tree tree = member.first().tree();
    if (tree instanceof ClassTree) return new ClassUnifier(member).text();
    String comment = member.first().comment();
    if (member.isEverywhere() && member.agreeIn(Member::text))
      return comment + member.first().text();
    if (tree instanceof MethodTree) return comment + new MethodUnifier(member, names).text();
    if (tree instanceof VariableTree) return comment + FieldUnifier.text(member);
    return member.distinct(Member::text)
        .stream()
        .map(group -> initialiser(group, (BlockTree) group.first().tree()))
        .collect(Collectors.joining("\n\n"));
  }

  private static String initialiser(Variants group, BlockTree block) {
    String text = group.first().text();
    return (block.isStatic() ? "static " : "") + "{\nif (" + group.condition() + ") "
        + text.substring(text.indexOf('{')) + "\n}";
  }

  private String head() {
    if (!variants.agreeIn(ClassUnifier::upToInterfaces))
      throw new Conflict(variants, "its superclass");
    Set<String> interfaces = new LinkedHashSet<>();
    for (Member member : variants.members()) {
      for (Tree one : ((ClassTree) member.tree()).getImplementsClause())
        interfaces.add(member.textOf(one));
    }
    String keyword =
        variants.first().tree().getKind() == Tree.Kind.INTERFACE ? " extends " : " implements ";
    return upToInterfaces(variants.first())
        + (interfaces.isEmpty() ? "" : keyword + String.join(", ", interfaces));
  }

  private static int bodyStart(Member member) {
    Source source = member.source();
    int modifiersEnd = source.end(((ClassTree) member.tree()).getModifiers());
    return source.text().indexOf('{', Math.max(source.start(member.tree()), modifiersEnd));
  }

  private static String upToInterfaces(Member member) {
    List<? extends Tree> interfaces = ((ClassTree) member.tree()).getImplementsClause();
    Source source = member.source();
    if (interfaces.isEmpty())
      return member.between(source.start(member.tree()), bodyStart(member)).strip();
    return member.between(source.start(member.tree()), source.start(interfaces.get(0)))
        .replaceFirst("\\s+(implements|extends)\\s+$", "");
  }

  private static List<Member> membersOf(Member owner) {
    List<Member> members = new ArrayList<>();
    Source source = owner.source();
    int end = bodyStart(owner) + 1;
    for (Tree tree : ((ClassTree) owner.tree()).getMembers()) {
      if (source.start(tree) >= end) {
        members.add(Member.after(end, tree, source));
      } else {
        // In "int a, b;" the last name's text has all of them.
        members.add(new Member(source, tree, members.remove(members.size() - 1).comment()));
      }
      end = source.end(tree);
    }
    return members;
  }

  /** Each declaration stays after the one that it follows, since an initialiser may need that. */
  private List<Variants> matched(List<List<Member>> lists) {
    Map<String, String> keys = unifiedKeys(lists);
    List<Variants> all = new ArrayList<>();
    Map<String, Variants> byKey = new HashMap<>();
    for (List<Member> list : lists) {
      Variants previous = null;
      Map<String, Integer> counts = new HashMap<>();
      for (Member member : list) {
        String key = keys.getOrDefault(member.key(), member.key());
        key += counts.merge(key, 1, Integer::sum);
        if (!byKey.containsKey(key)) {
          byKey.put(key, new Variants(new ArrayList<>(), variants.allPlatforms()));
          int place = all.size();
          while (place > 0 && all.get(place - 1) != previous) place--;
          all.add(place, byKey.get(key));
        }
        previous = byKey.get(key);
        previous.members().add(member);
      }
    }
    return all;
  }

  /** Gives f(int) of one platform and f(long) of another one key, unless any has both. */
  private static Map<String, String> unifiedKeys(List<List<Member>> lists) {
    Map<String, List<Member>> byKinds = new LinkedHashMap<>();
    Map<String, Integer> counts = new HashMap<>();
    for (List<Member> list : lists) {
      for (Member member : list) {
        if (!(member.tree() instanceof MethodTree) || member.name().contains("$")) continue;
        String kinds = member.name() + member.parameterTypes().stream().map(Types::kindOf).toList();
        byKinds.computeIfAbsent(kinds, key -> new ArrayList<>()).add(member);
        counts.merge(member.key(), 1, Integer::sum);
      }
    }
    Map<String, String> keys = new HashMap<>();
    for (List<Member> alike : byKinds.values()) {
      alike.removeIf(member -> counts.get(member.key()) == lists.size());
      if (alike.isEmpty()
          || alike.stream().map(member -> member.source().platforms()).distinct().count()
              < alike.size())
        continue;
      String widest = alike.get(0).name() + MethodUnifier.widestParameters(alike);
      if (counts.getOrDefault(widest, 0) == lists.size()) continue;
      for (Member member : alike) keys.put(member.key(), widest);
    }
    return keys;
  }
}
