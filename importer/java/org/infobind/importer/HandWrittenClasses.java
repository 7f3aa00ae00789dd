package org.infobind.importer;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.*;
import javax.lang.model.element.Modifier;

/** Copies a preset's helper and base classes, and those that they use, for its "sources". */
final class HandWrittenClasses {
  private static final String JAVACPP_ANNOTATIONS = "Adapter|(Array)?Allocator|AsUtf16|By[A-Z]\\w+|"
      + "Cast|Const|Convention|CriticalRegion|Function|Index|(Member|Value)[GS]etter|Name(space)?|"
      + "No(Deallocator|Exception|Offset)|Opaque|Optional|Platform|Properties|Raw|"
      + "(Shared|Unique)Ptr|Std[A-Z]\\w+|Virtual";

  /** The text of each, by its path in the source folder. */
  final Map<String, String> files = new TreeMap<>();

  private final SourceSet sources;
  private final Renames renames;
  private final String helper;
  private final Set<SourceFile> done;
  private final Set<Message> messages;

  /** {@code done} holds the files that are presets or belong to one already. */
  HandWrittenClasses(SourceSet sources, Renames renames, String helper, Set<SourceFile> done,
      Set<Message> messages) {
    this.sources = sources;
    this.renames = renames;
    this.helper = helper;
    this.done = done;
    this.messages = messages;
  }

  void add(SourceFile source) {
    if (source.isPreset() || !done.add(source)) return;
    Edits edits = new Edits(source);
    for (ImportTree line : source.unit.getImports()) {
      String imported = line.getQualifiedIdentifier().toString();
      if (Renames.isToolImport(imported) || imported.endsWith(".presets.*")) edits.remove(line);
      renames.inTree(source, line, edits);
    }
    Tree superclass = source.type.getExtendsClause();
    if (source.name.equals(helper) && superclass != null
        && renames.globalClassOf(source, superclass).isPresent()) {
      // The preset's members are now below the helper, in the generated class.
      edits.replace(superclass, "Object");
    }
    for (ClassTree type : source.classes()) {
      removeGlue(source, type, edits);
      renames.inTree(source, type, edits);
    }
    files.put(source.name.replace('.', '/') + ".java", edits.text());
    new Uses(sources, source, source.classes()).files.forEach(this::add);
  }

  private void removeGlue(SourceFile source, ClassTree type, Edits edits) {
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitAnnotation(AnnotationTree tree, Void unused) {
        if (SourceFile.nameOf(tree).matches(JAVACPP_ANNOTATIONS)) edits.remove(tree);
        return null;
      }

      @Override
      public Void visitMethod(MethodTree tree, Void unused) {
        if (tree.getModifiers().getFlags().contains(Modifier.NATIVE)) {
          messages.add(Message.warning(source, source.line(tree),
              "the native '" + tree.getName()
                  + "()' gets no glue here; move it to a 'javaText' rule"));
        }
        return super.visitMethod(tree, null);
      }
    }.scan(type, null);
  }
}
