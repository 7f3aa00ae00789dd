package org.infobind.importer;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** JavaCPP's runtime becomes Infobind's, and a preset class becomes the class with its members. */
final class Renames {
  private static final String JAVACPP = "\\borg\\.bytedeco\\.javacpp\\.";

  static final String ANNOTATIONS = "org.bytedeco.javacpp.annotation.";

  final KeptClasses kept;

  private final SourceSet sources;
  private final Map<String, String> globalClasses;

  Renames(SourceSet sources, Map<String, String> globalClasses, KeptClasses kept) {
    this.kept = kept;
    this.sources = sources;
    this.globalClasses = globalClasses;
  }

  /** Whether it names something that only JavaCPP's own tools have. */
  static boolean isToolImport(String imported) {
    return imported.matches(JAVACPP
        + "(annotation\\..*|tools\\..*|presets\\.javacpp\\b.*|ClassProperties|LoadEnabled)");
  }

  static String ofAnnotation(String qualifiedName) {
    return qualifiedName.replace(ANNOTATIONS, "org.infobind.annotation.");
  }

  /** Renames qualified names. */
  String inText(String java) {
    String text = java.replaceAll("@" + JAVACPP + "annotation\\.", "@")
                      .replaceAll(JAVACPP + "(?=[A-Z*]|indexer\\.)", "org.infobind.");
    for (var entry : globalClasses.entrySet()) {
      if (!entry.getKey().contains(".")) continue;
      SourceFile preset = sources.find(entry.getKey()).orElse(null);
      text = Pattern.compile("(?<![\\w.])" + Pattern.quote(entry.getKey()) + "\\b(?=\\.?(\\w*))")
                 .matcher(text)
                 .replaceAll(found
                     -> Matcher.quoteReplacement(
                         kept.has(preset, found.group(1)) ? found.group() : entry.getValue()));
    }
    return text;
  }

  /** Renames simple and qualified names, and leaves strings and comments as they are. */
  void inTree(SourceFile source, Tree root, Edits edits) {
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitIdentifier(IdentifierTree tree, Void unused) {
        globalClassOf(source, tree).ifPresent(name -> edits.replace(tree, name));
        return null;
      }

      @Override
      public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
        Optional<SourceFile> owner = sources.resolve(source, tree.getExpression().toString());
        if (owner.isPresent() && kept.has(owner.get(), tree.getIdentifier().toString())) {
          edits.replace(tree, owner.get().name + "." + tree.getIdentifier());
          return null;
        }
        String name = tree.toString();
        if (name.matches("[\\w.*]+") && !inText(name).equals(name))
          edits.replace(tree, inText(name));
        return super.visitMemberSelect(tree, null);
      }

      @Override
      public Void visitAnnotation(AnnotationTree tree, Void unused) {
        if (isToolImport(tree.getAnnotationType().toString())) {
          edits.replace(tree.getAnnotationType(), ofAnnotation(tree.getAnnotationType() + ""));
        }
        return super.visitAnnotation(tree, null);
      }
    }.scan(root, null);
  }

  Optional<String> globalClassOf(SourceFile user, Tree name) {
    return sources.resolve(user, name.toString()).map(source -> globalClasses.get(source.name));
  }
}
