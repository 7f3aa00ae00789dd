package org.infobind.importer;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.*;
import javax.tools.*;

/**
 * Compiles presets against the stand-ins. Only what {@code map} and {@code init} can reach is kept,
 * since the other members may name classes that are not generated yet.
 */
final class RunnableCopy {
  private static final Set<String> CLASS_ANNOTATIONS = Set.of("Platform", "Properties");
  private static final Set<String> INTERFACES = Set.of("BuildEnabled", "InfoMapper", "LoadEnabled");
  private static final String KNOWN_PACKAGES =
      "javax?\\..*|org\\.bytedeco\\.javacpp(\\.(annotation|presets|tools))?";

  private final SourceSet sources;
  private final Map<SourceFile, List<Member>> members = new LinkedHashMap<>();
  private final Set<Member> kept = new HashSet<>();
  private final Set<String> usedNames = new HashSet<>();
  private final ClassLoader loader;

  RunnableCopy(SourceSet sources, List<SourceFile> presets, Path folder) throws IOException {
    this.sources = sources;
    presets.forEach(this::addFile);
    while (keepMore()) {
    }
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    List<String> options = List.of("-proc:none", "-nowarn", "-implicit:none", "-d",
        folder.toString(), "-cp", System.getProperty("java.class.path"));
    ToolProvider.getSystemJavaCompiler()
        .getTask(null, null, problems, options, null,
            members.keySet().stream().map(source -> source.withText(pruned(source))).toList())
        .call();
    SourceFile.failOnErrors(problems, "");
    // A preset may read resources, which lie beside it or in Maven's folder for them.
    List<URL> path = new ArrayList<>(List.of(folder.toUri().toURL()));
    for (Path root : sources.roots) {
      path.add(root.toUri().toURL());
      path.add(root.resolve("../resources").toUri().toURL());
    }
    loader = new URLClassLoader(path.toArray(new URL[0]));
  }

  Class<?> classOf(SourceFile source) {
    try {
      return Class.forName(source.name, false, loader);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The file that a class of any nesting came from. */
  Optional<SourceFile> sourceOf(String className) {
    String outer = className.replaceFirst("\\$.*", "");
    return members.keySet()
        .stream()
        .filter(source
            -> source.classes().stream().anyMatch(
                type -> source.inPackage(type.getSimpleName().toString()).equals(outer)))
        .findFirst();
  }

  List<Member> membersOf(SourceFile source) {
    return members.get(source);
  }

  boolean runs(Member member) {
    return kept.contains(member);
  }

  private void addFile(SourceFile source) {
    if (members.containsKey(source)) return;
    members.put(source, Member.of(source, sources));
    List<Tree> heading = new ArrayList<>(interfacesOf(source));
    heading.add(source.type.getExtendsClause());
    CLASS_ANNOTATIONS.forEach(name -> source.annotation(name).ifPresent(heading::add));
    source.annotation("Properties").ifPresent(properties -> requireParents(source, properties));
    addUses(new Uses(sources, source, heading));
    for (ImportTree line : source.unit.getImports()) {
      String owner = SourceFile.qualifier(line.getQualifiedIdentifier().toString());
      if (line.isStatic())
        sources.find(owner).filter(SourceFile::isPreset).ifPresent(this::addFile);
    }
  }

  private void requireParents(SourceFile source, AnnotationTree properties) {
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
        String parent = tree.getExpression().toString();
        if (!tree.getIdentifier().contentEquals("class")
            || SourceFile.lastPart(parent).matches("javacpp|chrono")
            || sources.resolve(source, parent).isPresent()
            || source.classes().stream().anyMatch(c -> c.getSimpleName().contentEquals(parent))) {
          return null;
        }
        throw new ImportFailure(source.path, source.line(tree),
            "it inherits '" + parent + "'; give that preset's .java file too");
      }
    }.scan(properties, null);
  }

  private void addUses(Uses uses) {
    usedNames.addAll(uses.names);
    uses.files.forEach(this::addFile);
  }

  private boolean keepMore() {
    int before = kept.size();
    for (Member member : members.values().stream().flatMap(List::stream).toList()) {
      if (kept.contains(member) || !isNeeded(member)) continue;
      kept.add(member);
      addUses(member.uses);
    }
    return kept.size() > before;
  }

  private boolean isNeeded(Member member) {
    return member.isEntryPoint() || !Collections.disjoint(usedNames, member.names)
        || isUtility(member.source)
        || member.isBlock() && kept.stream().anyMatch(k -> k.needs(member));
  }

  /** A class that a preset uses but does not extend is kept whole. */
  private boolean isUtility(SourceFile source) {
    return !source.isPreset() && source.annotation("Properties").isEmpty()
        && members.keySet().stream().noneMatch(
            other -> sources.superclassOf(other).orElse(null) == source);
  }

  private List<? extends Tree> interfacesOf(SourceFile source) {
    return source.type.getImplementsClause()
        .stream()
        .filter(type
            -> !source.isPreset() || INTERFACES.contains(SourceFile.lastPart(type.toString()))
                || sources.resolve(source, type.toString()).isPresent())
        .toList();
  }

  private String pruned(SourceFile source) {
    Edits edits = new Edits(source);
    List<Tree> remaining = new ArrayList<>(interfacesOf(source));
    remaining.add(source.type.getExtendsClause());
    for (AnnotationTree annotation : source.type.getModifiers().getAnnotations()) {
      if (CLASS_ANNOTATIONS.contains(SourceFile.nameOf(annotation))) {
        remaining.add(annotation);
      } else {
        edits.blank(annotation);
      }
    }
    List<? extends Tree> interfaces = source.type.getImplementsClause();
    if (interfaces.size() > interfacesOf(source).size()) {
      StringJoiner list = new StringJoiner(", ").setEmptyValue("Cloneable");
      interfacesOf(source).forEach(type -> list.add(type.toString()));
      edits.replaceInPlace(source.start(interfaces.get(0)),
          source.end(interfaces.get(interfaces.size() - 1)), list.toString());
    }
    for (Member member : members.get(source)) {
      if (kept.contains(member)) {
        remaining.addAll(member.trees);
      } else {
        edits.replaceInPlace(member.start, member.end, "");
      }
    }
    Set<String> names = new Uses(sources, source, remaining).names;
    for (ImportTree line : source.unit.getImports()) {
      if (!isUsable(line, names)) edits.blank(line);
    }
    return edits.text();
  }

  private boolean isUsable(ImportTree line, Set<String> names) {
    String imported = line.getQualifiedIdentifier().toString();
    String last = SourceFile.lastPart(imported);
    if (!last.equals("*")) return names.contains(last) || names.contains(last + "()");
    String owner = SourceFile.qualifier(imported);
    return owner.matches(KNOWN_PACKAGES)
        || members.keySet().stream().anyMatch(
            source -> owner.equals(source.name) || owner.equals(source.packageName));
  }
}
