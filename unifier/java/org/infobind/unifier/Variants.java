package org.infobind.unifier;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The forms that one declaration has, on some of {@code allPlatforms}. */
record Variants(List<Member> members, List<String> allPlatforms) {
  static final String PLATFORMS = "org.infobind.internal.Platforms";

  Member first() {
    return members.get(0);
  }

  List<String> platforms() {
    return members.stream().flatMap(member -> member.source().platforms().stream()).toList();
  }

  boolean isEverywhere() {
    return platforms().size() == allPlatforms.size();
  }

  /** Groups the members that have equal text. */
  List<Variants> distinct(Function<Member, String> text) {
    Map<String, Variants> groups = new LinkedHashMap<>();
    for (Member member : members) {
      groups
          .computeIfAbsent(text.apply(member), key -> new Variants(new ArrayList<>(), allPlatforms))
          .members.add(member);
    }
    return List.copyOf(groups.values());
  }

  boolean agreeIn(Function<Member, String> text) {
    return distinct(text).size() == 1;
  }

  /** Java that is true on their platforms, and that the JIT folds. */
  String condition() {
    return platforms()
        .stream()
        .map(name -> PLATFORMS + "." + name.replace('-', '_').toUpperCase(Locale.ROOT))
        .collect(Collectors.joining(" || "));
  }

  /** An expression with each one's value. Without {@code otherwise}, the last serves the rest. */
  String choice(Function<Member, String> value, String otherwise) {
    List<Variants> groups = new ArrayList<>(distinct(value));
    String last =
        otherwise != null ? otherwise : value.apply(groups.remove(groups.size() - 1).first());
    StringBuilder text = new StringBuilder();
    for (Variants group : groups) {
      text.append(group.condition())
          .append(" ? ")
          .append(value.apply(group.first()))
          .append("\n    : ");
    }
    return text + last;
  }
}
