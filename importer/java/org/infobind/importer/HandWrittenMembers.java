package org.infobind.importer;

import com.sun.source.tree.*;
import java.util.*;
import javax.lang.model.element.Modifier;

/**
 * Moves a preset's own members into the generated class, as {@code javaText}. In JavaCPP they are
 * part of it too, since it extends the preset.
 */
final class HandWrittenMembers {
  private static final Set<String> TOOL_TYPES =
      Set.of("BuildEnabled", "ClassProperties", "Info", "InfoMap", "InfoMapper", "LoadEnabled");

  /** The classes in the source tree that the members use. */
  final Set<SourceFile> usedFiles = new LinkedHashSet<>();

  private final RunnableCopy copy;
  private final Renames renames;
  private final String platform;
  private final Set<Message> messages;
  private final List<Member> members = new ArrayList<>();

  /** {@code lineage} is the preset class and then its superclasses. */
  HandWrittenMembers(List<SourceFile> lineage, RunnableCopy copy, Renames renames, String platform,
      Set<Message> messages) {
    this.copy = copy;
    this.renames = renames;
    this.platform = platform;
    this.messages = messages;
    Set<String> signatures = new HashSet<>();
    for (SourceFile source : lineage) {
      List<Member> own = copy.membersOf(source).stream().filter(this::isForThisPlatform).toList();
      members.addAll(0, own.stream().filter(m -> signatures.add(m.signature())).toList());
    }
  }

  List<Rule> rules() {
    Map<String, Rule> imports = new LinkedHashMap<>();
    List<Rule> rules = new ArrayList<>();
    for (Member member : carried()) {
      if (renames.kept.in(member.source).contains(member)) continue;
      long line = member.source.line(member.tree());
      for (String text : importsOf(member)) {
        imports.putIfAbsent(text, Rule.ofJavaText(member.source, line, text));
      }
      rules.add(Rule.ofJavaText(member.source, line, textOf(member)));
      usedFiles.addAll(member.uses.files);
    }
    rules.addAll(0, imports.values());
    return rules;
  }

  private List<Member> carried() {
    Set<Member> tools = new HashSet<>();
    Set<Member> wanted = new HashSet<>();
    for (Member member : members) {
      if (member.isEntryPoint() || !Collections.disjoint(member.uses.names, TOOL_TYPES)) {
        tools.add(member);
      } else if (isLoadingOnly(member)) {
        report(
            member, "the block that calls Loader is left out; a binding checks and loads itself");
      } else if (!copy.runs(member) || member.has(Modifier.PUBLIC)) {
        wanted.add(member);
      }
    }
    for (int before = -1; before != tools.size() + wanted.size();) {
      before = tools.size() + wanted.size();
      for (Member member : members) {
        if (tools.stream().anyMatch(tool -> !tool.isEntryPoint() && member.uses(tool)))
          tools.add(member);
        if (wanted.stream().anyMatch(user -> !tools.contains(user) && user.needs(member)))
          wanted.add(member);
      }
    }
    for (Member member : members) {
      if (tools.contains(member) && !copy.runs(member)) {
        messages.add(Message.warning(member.source, member.source.line(member.tree()),
            member.label() + " is left out, as it needs JavaCPP's tool classes"));
      }
    }
    return members.stream().filter(m -> wanted.contains(m) && !tools.contains(m)).toList();
  }

  private static boolean isLoadingOnly(Member member) {
    return member.tree() instanceof BlockTree block
        && block.getStatements().stream().allMatch(
            statement -> statement.toString().matches("Loader\\.(checkVersion\\(.*|load\\()\\);"));
  }

  private boolean isForThisPlatform(Member member) {
    for (AnnotationTree gate : member.annotations("Platform")) {
      if (PlatformFilter.of(gate).matches(platform)) continue;
      messages.add(Message.warning(member.source, member.source.line(gate),
          member.label() + " is left out, as its @Platform excludes " + platform));
      return false;
    }
    return true;
  }

  private String textOf(Member member) {
    Edits edits = new Edits(member.source);
    member.trees.forEach(tree -> renames.inTree(member.source, tree, edits));
    member.annotations("Platform").forEach(edits::remove);
    member.annotations("Override").forEach(edits::remove);
    String text = edits.text(member.start, member.end).stripIndent().strip();
    return member.source.classes().contains(member.tree()) ? "static " + text : text;
  }

  private List<String> importsOf(Member member) {
    List<String> imports = new ArrayList<>();
    for (ImportTree line : member.source.unit.getImports()) {
      String imported = line.getQualifiedIdentifier().toString();
      String last = SourceFile.lastPart(imported);
      boolean isUsed = last.equals("*") || member.uses.names.contains(last)
          || member.uses.names.contains(last + "()");
      if (!isUsed || Renames.isToolImport(imported) || imported.endsWith(".presets.*")
          || renames.globalClassOf(member.source, line.getQualifiedIdentifier()).isPresent()) {
        continue;
      }
      imports.add("import " + (line.isStatic() ? "static " : "") + renames.inText(imported) + ";");
    }
    for (SourceFile used : member.uses.files) {
      if (!used.isPreset() && !used.packageName.isEmpty()) imports.add("import " + used.name + ";");
    }
    return imports;
  }

  private void report(Member member, String text) {
    messages.add(Message.note(member.source, member.source.line(member.tree()), text));
  }
}
