package org.infobind.importer;

import java.util.*;
import org.bytedeco.javacpp.tools.Info;
import org.bytedeco.javacpp.tools.InfoMap;

/** Turns what {@code map} put into rules. A name stays only with the rule that wins it. */
final class RuleList {
  private static final Set<String> JAVA_FIELDS =
      Set.of("annotations", "base", "javaText", "pointerTypes", "valueTypes");

  final List<Rule> rules = new ArrayList<>();

  private final RunnableCopy copy;
  private final Renames renames;
  private final Set<Message> messages;
  private final Set<String> taken = new HashSet<>();

  RuleList(RunnableCopy copy, Renames renames, Set<Message> messages) {
    this.copy = copy;
    this.renames = renames;
    this.messages = messages;
  }

  /** The rules of a preset that is added earlier replace those of a later one. */
  void add(Preset preset) {
    InfoMap map = preset.rules();
    for (String name : map.recordedRemovals) {
      messages.add(Message.warning(preset.source, 0,
          "map() removes the inherited rule for '" + name + "', but here it stays"));
    }
    for (Info info : map.recordedRules) {
      SourceFile source = copy.sourceOf(info.recordedOrigin.getClassName()).orElse(preset.source);
      Rule rule =
          new Rule(source.path.toString(), info.recordedOrigin.getLineNumber(), fieldsOf(info));
      removePlatformGates(rule, source);
      List<?> names = (List<?>) info.recordedFields.get("cppNames");
      if (names == null || names.isEmpty()) {
        rule.fields().remove("cppNames");
        if (rules.stream().noneMatch(other -> other.fields().equals(rule.fields())))
          rules.add(rule);
        continue;
      }
      List<Integer> won = new ArrayList<>();
      for (int i = 0; i < names.size(); i++) {
        List<Info> rivals = map.getOrDefault(names.get(i), List.of());
        if (!rivals.contains(info)) continue;
        Info winner = rivals.get(0);
        if (winner == info && taken.add((String) names.get(i))) won.add(i);
        if (!effectOf(winner).equals(effectOf(info))) {
          messages.add(Message.note(source, rule.line(),
              "the rule for '" + names.get(i) + "' is left out, as the one on line "
                  + winner.recordedOrigin.getLineNumber() + " hides it"));
        }
      }
      for (String paired : List.of("cppNames", "javaNames")) {
        if (rule.fields().get(paired) instanceof List<?> list && list.size() == names.size()) {
          rule.fields().put(paired, won.stream().map(list::get).toList());
        }
      }
      if (!won.isEmpty()) rules.add(rule);
    }
  }

  private void removePlatformGates(Rule rule, SourceFile source) {
    if (!(rule.fields().get("annotations") instanceof List<?> annotations)) return;
    List<?> others = annotations.stream().filter(a -> !(a + "").startsWith("@Platform(")).toList();
    if (others.size() == annotations.size()) return;
    rule.fields().compute("annotations", (key, all) -> others.isEmpty() ? null : others);
    messages.add(Message.note(source, rule.line(),
        "@Platform is left out of the rule; Infobind binds what the headers and libraries have"));
  }

  private static Map<String, Object> effectOf(Info info) {
    Map<String, Object> fields = new HashMap<>(info.recordedFields);
    fields.remove("cppNames");
    return fields;
  }

  private Map<String, Object> fieldsOf(Info info) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("cppNames", List.of());
    info.recordedFields.forEach((key, value) -> {
      if (value != null) fields.put(key, JAVA_FIELDS.contains(key) ? renamed(value) : value);
    });
    return fields;
  }

  private Object renamed(Object value) {
    if (value instanceof List<?> list) return list.stream().map(this::renamed).toList();
    return value instanceof String text ? renames.inText(text) : value;
  }
}
