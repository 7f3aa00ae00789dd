package org.infobind.importer;

import com.sun.source.tree.*;
import java.util.*;

/** Reads what the {@code @Platform} of hand-written classes and natives says for one platform. */
final class PlatformReader {
  /** {@code key} is one of a preset's "platform". */
  record Setting(String key, String value, String file, long line) {}

  private static final String FOR_JAVACPPS_GLUE =
      "(?s)(GENERIC_EXCEPTION_|NATIVE_(DE)?ALLOCATOR|STRING_BYTES_CHARSET|MODIFIED_UTF8_STRING).*";

  final Set<Setting> settings = new LinkedHashSet<>();

  private final List<SourceFile> files;
  private final AnnotationReader annotations;
  private final String platform;
  private final Set<Message> messages;
  private final Set<SourceFile> inherited = new HashSet<>();

  PlatformReader(List<SourceFile> files, AnnotationReader annotations, String platform,
      Set<Message> messages) {
    this.files = files;
    this.annotations = annotations;
    this.platform = platform;
    this.messages = messages;
  }

  /** Adds the settings of a class or a method. False if it is for other platforms only. */
  boolean admit(SourceFile source, ModifiersTree modifiers) {
    List<AnnotationTree> blocks = new ArrayList<>();
    for (AnnotationTree tree : modifiers.getAnnotations()) {
      if (!AnnotationReader.steersGlue(tree)) continue;
      if (SourceFile.nameOf(tree).equals("Platform")) blocks.add(tree);
      if (SourceFile.nameOf(tree).equals("Properties")) readProperties(source, tree, blocks);
    }
    // A field of a later block replaces that of an earlier one.
    Map<String, List<String>> fields = new TreeMap<>();
    boolean applies = blocks.isEmpty();
    for (AnnotationTree block : blocks) {
      Map<String, List<String>> values = annotations.values(source, block);
      values.values().removeIf(List::isEmpty);
      var filter =
          new PlatformFilter(take(values, "value"), take(values, "not"), take(values, "pattern"));
      if (!filter.matches(platform) || values.containsKey("extension")) continue;
      applies = true;
      fields.putAll(values);
    }
    List<String> excluded = take(fields, "exclude");
    fields.forEach((field, values) -> {
      for (String value : values) {
        if (!excluded.contains(value)) add(field, value, source, source.line(blocks.get(0)));
      }
    });
    return applies;
  }

  private static List<String> take(Map<String, List<String>> values, String key) {
    return Objects.requireNonNullElse(values.remove(key), List.of());
  }

  private void readProperties(SourceFile source, AnnotationTree tree, List<AnnotationTree> blocks) {
    AnnotationReader.argumentsOf(tree).forEach((key, values) -> {
      for (ExpressionTree value : values) {
        if (key.equals("value") && value instanceof AnnotationTree block) {
          blocks.add(block);
        } else if (key.equals("inherit")) {
          inherit(source, value);
        } else {
          throw new ImportFailure(source.path, source.line(value),
              "@Properties(" + key + ") belongs to a preset; convert that with 'infobind import'");
        }
      }
    });
  }

  /** The parent's headers come first. */
  private void inherit(SourceFile source, ExpressionTree literal) {
    String name = SourceFile.lastPart(SourceFile.qualifier(literal.toString()));
    for (SourceFile parent : files) {
      if (!SourceFile.lastPart(parent.name).equals(name)) continue;
      if (inherited.add(parent)) admit(parent, parent.type.getModifiers());
      return;
    }
    throw new ImportFailure(source.path, source.line(literal),
        "it inherits '" + name + "'; give that .java file too or, if it is a preset, import it "
            + "and list this file in its 'sources'");
  }

  private void add(String field, String value, SourceFile source, long line) {
    String known = switch (field) {
      case "include", "cinclude" -> value.replaceAll("^[<\"]|[>\"]$", "");
      case "includepath", "link", "linkpath", "preload", "library" -> value;
      case "compiler" -> value.matches("cpp(11|14|17|20|23)") ? value : null;
      case "define" ->
        value.matches(FOR_JAVACPPS_GLUE) ? null
                                         : value.replaceFirst("^(\\w+(\\([^)]*\\))?)\\s+", "$1=");
      default -> null;
    };
    if (known == null) {
      messages.add(Message.warning(source, line, "@Platform(" + field + ") is left out: " + value));
    } else {
      settings.add(
          new Setting(field.replace("cinclude", "include"), known, source.path.toString(), line));
    }
  }
}
