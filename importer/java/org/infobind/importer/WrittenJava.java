package org.infobind.importer;

import com.sun.source.tree.ImportTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Internal to {@code infobind}, which passes: a scratch folder, the platform, and the number of
 * rule texts. Those lie in that folder as 0.txt and so on, beside files.txt with a Java file on
 * each line. It outlines them all in result.json, and runs none of their code.
 */
public final class WrittenJava {
  record Text(List<Map<String, Object>> members, String error) {}

  record File(String packageName, boolean needsGlue, Set<String> methodNames,
      List<Map<String, Object>> classes) {}

  record Result(List<Text> texts, List<File> files, Set<PlatformReader.Setting> settings,
      Set<Message> messages) {}

  /** Only a file may have these, so they are taken out of a text before javac reads it. */
  private static final Pattern IMPORT =
      Pattern.compile("(?m)(?:^|\\G|(?<=\\*/))\\s*(import\\s+(static\\s+)?[\\w$.*]+\\s*;)");
  private static final String OPENING = "class Text$ {";

  private final String platform;
  private final Set<Message> messages = new LinkedHashSet<>();

  private WrittenJava(String platform) {
    this.platform = platform;
  }

  public static void main(String[] args) throws IOException {
    Path scratch = Path.of(args[0]);
    WrittenJava reader = new WrittenJava(args[1]);
    List<Text> texts = new ArrayList<>();
    for (int i = 0; i < Integer.parseInt(args[2]); i++)
      texts.add(reader.readText(scratch.resolve(i + ".txt")));
    Result result = reader.readFiles(Files.readAllLines(scratch.resolve("files.txt")), texts);
    Files.writeString(scratch.resolve("result.json"), Json.of(result));
  }

  private Text readText(Path path) {
    try {
      List<Map<String, Object>> members = new ArrayList<>();
      Matcher imports = IMPORT.matcher(SourceFile.read(path));
      String rest = imports.replaceAll(found -> {
        members.add(Map.of("kind", "import", "text", found.group(1)));
        return "";
      });
      SourceFile source = SourceFile.ofMembers(path, OPENING + rest + "\n}");
      if (source.unit.getTypeDecls().size() != 1) return new Text(List.of(), "a '}' has no '{'");
      AnnotationReader annotations = new AnnotationReader(List.of(source));
      var platforms = new PlatformReader(List.of(), annotations, platform, new HashSet<>());
      members.addAll(new Outline(source, false, annotations, platforms)
              .members(source.type.getMembers(), OPENING.length()));
      if (platforms.settings.isEmpty()) return new Text(members, "");
      return new Text(List.of(), "its @Platform can only choose platforms; use 'platform'");
    } catch (ImportFailure failure) {
      return new Text(List.of(), failure.errors.get(0).text());
    }
  }

  private Result readFiles(List<String> paths, List<Text> texts) {
    List<SourceFile> sources = new ArrayList<>();
    for (String path : paths) attempt(() -> sources.add(new SourceFile(Path.of(path))));
    AnnotationReader annotations = new AnnotationReader(sources);
    PlatformReader platforms = new PlatformReader(sources, annotations, platform, messages);
    List<File> files = new ArrayList<>();
    for (SourceFile source : sources)
      attempt(() -> files.add(read(source, annotations, platforms)));
    return new Result(texts, files, platforms.settings, messages);
  }

  private File read(SourceFile source, AnnotationReader annotations, PlatformReader platforms) {
    boolean isAnnotated = false;
    for (ImportTree line : source.unit.getImports()) {
      String imported = line.getQualifiedIdentifier().toString();
      isAnnotated |= imported.startsWith("org.infobind.annotation.");
      if (!imported.startsWith("org.bytedeco.javacpp.")) continue;
      throw new ImportFailure(source.path, source.line(line),
          "it imports JavaCPP; write org.infobind in place of org.bytedeco.javacpp");
    }
    Outline outline = new Outline(source, true, annotations, platforms);
    List<Map<String, Object>> classes = outline.members(source.classes(), 0);
    // Such a class has JNI code of its own.
    boolean loadsItself = !isAnnotated && source.text.contains("System.load");
    return new File(source.packageName, outline.needsGlue && !loadsItself, outline.methodNames,
        loadsItself ? List.of() : classes);
  }

  private void attempt(Runnable step) {
    try {
      step.run();
    } catch (ImportFailure failure) {
      messages.addAll(failure.errors);
    }
  }
}
