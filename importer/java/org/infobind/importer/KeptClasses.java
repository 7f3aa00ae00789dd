package org.infobind.importer;

import com.sun.source.tree.Tree;
import java.util.*;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * The classes in a preset that its rules put into signatures. They keep their qualified names: the
 * preset class stays, with nothing else in it, as a superclass of the global class.
 */
final class KeptClasses {
  private final Map<SourceFile, List<Member>> bySource = new HashMap<>();

  KeptClasses(Collection<Preset> presets, RunnableCopy copy) {
    for (Preset preset : presets) {
      if (!canStay(preset, presets)) continue;
      Set<String> named = typesNamedBy(preset);
      List<Member> members = copy.membersOf(preset.source);
      bySource.put(preset.source,
          members.stream()
              .filter(member -> isPublicClass(member) && named.containsAll(member.names))
              .filter(member -> members.stream().noneMatch(m -> m != member && member.uses(m)))
              .toList());
    }
  }

  List<Member> in(SourceFile source) {
    return bySource.getOrDefault(source, List.of());
  }

  boolean has(SourceFile source, String simpleName) {
    return in(source).stream().anyMatch(member -> member.names.contains(simpleName));
  }

  /** No package can extend a class without one, and two bindings cannot both hold a class. */
  private static boolean canStay(Preset preset, Collection<Preset> presets) {
    return !preset.source.packageName.isEmpty() && !preset.globalClass().isEmpty()
        && !preset.globalClass().equals(preset.source.name)
        && preset.type.getSuperclass() == Object.class
        && presets.stream().noneMatch(other -> other.type.getSuperclass() == preset.type);
  }

  private static boolean isPublicClass(Member member) {
    return member.tree().getKind() == Tree.Kind.CLASS && member.has(Modifier.PUBLIC)
        && member.has(Modifier.STATIC) && member.annotations("Platform").isEmpty();
  }

  private static Set<String> typesNamedBy(Preset preset) {
    Set<String> names = new HashSet<>();
    for (var rule : preset.rules().recordedRules) {
      Stream.of("pointerTypes", "valueTypes")
          .flatMap(field
              -> rule.recordedFields.get(field) instanceof List<?> list ? list.stream()
                                                                        : Stream.empty())
          .forEach(entry -> names.add(entry.toString().replaceFirst(".*[\\s.]", "")));
    }
    return names;
  }
}
