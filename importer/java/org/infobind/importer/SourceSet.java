package org.infobind.importer;

import com.sun.source.tree.ImportTree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;

/** The files that were given, and those that lie in the same source trees. */
final class SourceSet {
  final List<SourceFile> given = new ArrayList<>();
  final Set<Path> roots = new LinkedHashSet<>();

  private final Map<String, Optional<SourceFile>> byName = new HashMap<>();

  SourceSet(List<Path> files) {
    for (Path file : files) {
      SourceFile source = new SourceFile(file);
      SourceFile twin = byName.computeIfAbsent(source.name, name -> Optional.of(source)).get();
      if (twin == source) {
        given.add(source);
      } else if (!twin.text.equals(source.text)) {
        throw new ImportFailure(file, 0, source.name + " is also declared in " + twin.path);
      }
      String up = source.packageName.replaceAll("[^.]+\\.?", "../");
      roots.add(file.resolveSibling(up).normalize());
    }
  }

  /** Finds a class by its qualified name. Classes that JavaCPP generated do not count. */
  Optional<SourceFile> find(String name) {
    if (!name.matches("[\\w$]+(\\.[\\w$]+)*")) return Optional.empty();
    return byName.computeIfAbsent(name, unused -> {
      List<Path> places = new ArrayList<>();
      for (Path root : roots) places.add(root.resolve(name.replace('.', '/') + ".java"));
      for (SourceFile source : given) {
        if (!source.packageName.equals(SourceFile.qualifier(name))) continue;
        places.add(source.path.resolveSibling(SourceFile.lastPart(name) + ".java"));
      }
      return places.stream()
          .filter(Files::isRegularFile)
          .map(SourceFile::new)
          .filter(source -> source.name.equals(name))
          .filter(source -> !source.text.startsWith("// Targeted by JavaCPP"))
          .findFirst();
    });
  }

  /** Finds a class by a name that is written in {@code user}. */
  Optional<SourceFile> resolve(SourceFile user, String written) {
    if (written.contains(".")) return find(written);
    List<String> candidates = new ArrayList<>(List.of(user.inPackage(written)));
    for (ImportTree line : user.unit.getImports()) {
      String imported = line.getQualifiedIdentifier().toString();
      if (imported.endsWith("." + written)) return find(imported);
      if (imported.endsWith("*")) candidates.add(imported.replace("*", written));
    }
    return candidates.stream().flatMap(name -> find(name).stream()).findFirst();
  }

  Optional<SourceFile> superclassOf(SourceFile source) {
    return Optional.ofNullable(source.type.getExtendsClause())
        .flatMap(superclass -> resolve(source, superclass.toString()));
  }
}
