package org.infobind.importer;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.*;

/** Copies a preset's helper and base classes, and those that they use, for its "sources". */
final class HandWrittenClasses {
  /** The text of each, by its path in the source folder. */
  final Map<String, String> files = new TreeMap<>();

  private final SourceSet sources;
  private final Renames renames;
  private final String helper;
  private final Set<SourceFile> done;

  /** {@code done} holds the files that are presets or belong to one already. */
  HandWrittenClasses(SourceSet sources, Renames renames, String helper, Set<SourceFile> done) {
    this.sources = sources;
    this.renames = renames;
    this.helper = helper;
    this.done = done;
  }

  void add(SourceFile source) {
    if (source.isPreset() || !done.add(source)) return;
    Edits edits = withImportsRenamed(source);
    Tree superclass = source.type.getExtendsClause();
    if (source.name.equals(helper) && superclass != null
        && renames.globalClassOf(source, superclass).isPresent()) {
      // The preset's other members are now below the helper, in the generated class.
      SourceFile preset = sources.resolve(source, superclass.toString()).orElseThrow();
      edits.replace(superclass, renames.kept.in(preset).isEmpty() ? "Object" : preset.name);
    }
    for (ClassTree type : source.classes()) {
      removeProperties(type, edits);
      avoidSizeClash(type, edits);
      renames.inTree(source, type, edits);
    }
    files.put(pathOf(source), edits.text());
    new Uses(sources, source, source.classes()).files.forEach(this::add);
  }

  /** Adds a preset class with only its {@link KeptClasses}, and tells whether it has any. */
  boolean addRemainsOf(SourceFile preset) {
    List<Member> kept = renames.kept.in(preset);
    if (kept.isEmpty()) return false;
    Edits edits = withImportsRenamed(preset);
    StringBuilder text = new StringBuilder(edits.text(0, preset.start(preset.classes().get(0))));
    text.append("public class " + preset.type.getSimpleName() + " {");
    for (Member member : kept) {
      renames.inTree(preset, member.tree(), edits);
      text.append(edits.text(member.start, member.end));
      member.uses.files.forEach(this::add);
    }
    files.put(pathOf(preset), text + "\n}\n");
    return true;
  }

  private static String pathOf(SourceFile source) {
    return source.name.replace('.', '/') + ".java";
  }

  private Edits withImportsRenamed(SourceFile source) {
    Edits edits = new Edits(source);
    for (ImportTree line : source.unit.getImports()) {
      String imported = line.getQualifiedIdentifier().toString();
      boolean isOfPreset = source.isPreset()
          && renames.globalClassOf(source, line.getQualifiedIdentifier()).isPresent();
      if (imported.startsWith(Renames.ANNOTATIONS)) {
        edits.replace(line.getQualifiedIdentifier(), Renames.ofAnnotation(imported));
      } else if (Renames.isToolImport(imported) || imported.endsWith(".presets.*") || isOfPreset) {
        edits.remove(line);
      } else {
        renames.inTree(source, line, edits);
      }
    }
    return edits;
  }

  /** A typed pointer has a {@code long size()} here; see "base" in docs/rules.md. */
  private static void avoidSizeClash(ClassTree type, Edits edits) {
    String base = SourceFile.lastPart(String.valueOf(type.getExtendsClause()));
    if (!base.matches("(Byte|Short|Char|Int|Long|Float|Double)Pointer")) return;
    for (Tree member : type.getMembers()) {
      if (member instanceof MethodTree method && method.getName().contentEquals("size")
          && method.getParameters().isEmpty()
          && !method.getReturnType().toString().equals("long")) {
        edits.replace(
            type.getExtendsClause(), "org.infobind.internal." + base.replace("Pointer", "Struct"));
      }
    }
  }

  /** They only name the preset, whose class is gone. */
  private static void removeProperties(ClassTree type, Edits edits) {
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitAnnotation(AnnotationTree tree, Void unused) {
        if (SourceFile.nameOf(tree).equals("Properties")) edits.remove(tree);
        return null;
      }
    }.scan(type, null);
  }
}
