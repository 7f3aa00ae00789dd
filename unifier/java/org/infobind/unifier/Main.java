package org.infobind.unifier;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Makes one set of Java sources from those that were generated for several platforms. It takes the
 * folder to write, and then folders that are named by their platforms, with commas between those.
 */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws IOException {
    List<String> platforms = new ArrayList<>();
    Map<Path, List<Source>> byFile = new TreeMap<>();
    for (String name : List.of(arguments).subList(1, arguments.length)) {
      List<String> own = List.of(name.split(","));
      platforms.addAll(own);
      try (Stream<Path> files = Files.walk(Path.of(name))) {
        for (Source source : Source.parse(files.filter(Files::isRegularFile).toList(), own)) {
          byFile.computeIfAbsent(Path.of(name).relativize(source.file()), file -> new ArrayList<>())
              .add(source);
        }
      }
    }
    try {
      for (var entry : byFile.entrySet()) {
        Path file = Path.of(arguments[0]).resolve(entry.getKey());
        Files.createDirectories(file.getParent());
        Files.writeString(file, unified(entry.getValue(), platforms));
      }
    } catch (Conflict conflict) {
      System.err.println(conflict.getMessage());
      System.exit(1);
    }
  }

  private static String unified(List<Source> sources, List<String> platforms) {
    Set<String> imports = new TreeSet<>();
    Map<String, List<Member>> classes = new LinkedHashMap<>();
    String start = null;
    for (Source source : sources) {
      Tree last = source.unit().getPackage();
      int end = last == null ? 0 : source.end(last);
      if (start == null) start = source.text().substring(0, end);
      for (ImportTree line : source.unit().getImports()) {
        imports.add(source.textOf(line));
        end = source.end(line);
      }
      for (Tree type : source.unit().getTypeDecls()) {
        if (!(type instanceof ClassTree)) continue;
        Member member = Member.after(end, type, source);
        classes.computeIfAbsent(member.name(), name -> new ArrayList<>()).add(member);
        end = source.end(type);
      }
    }
    List<String> parts = new ArrayList<>(List.of(start, String.join("\n", imports)));
    for (List<Member> variants : classes.values())
      parts.add(new ClassUnifier(new Variants(variants, platforms)).text());
    return String.join("\n\n", parts) + "\n";
  }
}
