package org.infobind.importer;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.util.*;
import java.util.regex.Pattern;

/**
 * A preset may declare annotations for adapter templates of its own, which only JavaCPP's glue can
 * call. Each becomes the built-in adapter for what its rule is about: a string or a smart pointer.
 */
final class OwnAdapters {
  /** By the name of the preset's annotation. A child preset may use its parents'. */
  private final Map<String, String> replacements = new HashMap<>();

  /** Returns the rules of the preset in {@code source}, with the annotations replaced. */
  List<Rule> replaceIn(List<Rule> rules, SourceFile source, Set<Message> messages) {
    for (Tree member : source.type.getMembers()) {
      if (member instanceof ClassTree type && isAdapter(type)) learn(type, rules, source, messages);
    }
    return rules.stream().map(this::replaced).toList();
  }

  private static boolean isAdapter(ClassTree type) {
    return type.getModifiers().getAnnotations().stream().anyMatch(
        annotation -> SourceFile.nameOf(annotation).equals("Adapter"));
  }

  private static List<?> listOf(Rule rule, String field) {
    return rule.fields().get(field) instanceof List<?> list ? list : List.of();
  }

  private void learn(ClassTree type, List<Rule> rules, SourceFile source, Set<Message> messages) {
    String name = "@" + type.getSimpleName();
    for (Rule rule : rules) {
      if (!listOf(rule, "annotations").contains(name)) continue;
      boolean isText = listOf(rule, "valueTypes").contains("String");
      if (!isText
          && !(listOf(rule, "valueTypes").isEmpty() && listOf(rule, "pointerTypes").isEmpty()))
        continue;
      replacements.put(name, isText ? "@StdString" : "@SharedPtr");
    }
    messages.add(Message.warning(source, source.line(type),
        "the adapter of " + name + " is not used"
            + (replacements.containsKey(name) ? "; it is taken for " + replacements.get(name)
                                              : "")));
  }

  private Rule replaced(Rule rule) {
    Map<String, Object> fields = new LinkedHashMap<>(rule.fields());
    for (String field : List.of("annotations", "valueTypes", "pointerTypes", "javaText")) {
      fields.computeIfPresent(field,
          (key, value)
              -> value instanceof List<?> list ? list.stream().map(this::inText).toList()
                                               : inText(value));
    }
    return new Rule(rule.file(), rule.line(), fields);
  }

  private String inText(Object code) {
    String text = code.toString();
    for (var entry : replacements.entrySet())
      text = text.replaceAll(Pattern.quote(entry.getKey()) + "\\b", entry.getValue());
    return text;
  }
}
