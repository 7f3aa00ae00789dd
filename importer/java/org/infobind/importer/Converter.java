package org.infobind.importer;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.*;
import java.util.regex.Pattern;
import org.bytedeco.javacpp.LoadEnabled;

/** Converts one preset and those that it inherits, each to a file of its own. */
final class Converter {
  /** {@code keys} is all of a JSON preset but its rules. */
  record Output(String file, String origin, Map<String, Object> keys, List<Rule> rules,
      Map<String, String> sources, Set<Message> messages) {}

  private final Request request;
  private final SourceSet sources;
  private final RunnableCopy copy;
  private final List<SourceFile> given;
  /** Parents come before their children. */
  private final Map<Class<?>, Preset> presets = new LinkedHashMap<>();
  private final Map<Preset, String> fileNames = new HashMap<>();
  private final Set<SourceFile> carried = new HashSet<>();
  private final Set<SourceFile> leftOutBases = new HashSet<>();
  private final OwnAdapters adapters = new OwnAdapters();

  Converter(Request request, Path classes) throws IOException {
    this.request = request;
    sources = new SourceSet(request.files());
    given = sources.given.stream().filter(SourceFile::isPreset).toList();
    if (given.isEmpty()) {
      throw new ImportFailure(request.files().get(0), 0,
          "it is no preset: it has no @Properties with a target, and is no InfoMapper");
    }
    copy = new RunnableCopy(sources, given, classes);
  }

  List<Output> convert() {
    given.forEach(source -> load(copy.classOf(source), new ArrayDeque<>()));
    Preset main = mainPreset();
    fileNames.put(main, request.output().getFileName().toString());
    for (Preset preset : presets.values()) {
      String brief = preset.type.getSimpleName() + ".json";
      fileNames.putIfAbsent(
          preset, fileNames.containsValue(brief) ? preset.type.getName() + "_.json" : brief);
    }
    KeptClasses kept = new KeptClasses(presets.values(), copy);
    return presets.values().stream().map(preset -> convert(preset, preset == main, kept)).toList();
  }

  private Preset load(Class<?> type, Deque<Class<?>> chain) {
    if (presets.containsKey(type)) return presets.get(type);
    Preset preset = new Preset(type, copy, request);
    if (chain.contains(type)) throw new ImportFailure(preset.source.path, 0, "it inherits itself");
    chain.push(type);
    for (Class<?> parent : preset.properties.inherit()) {
      if (copy.sourceOf(parent.getName()).isPresent()) preset.parents.add(load(parent, chain));
    }
    chain.pop();
    presets.put(type, preset);
    return preset;
  }

  private Preset mainPreset() {
    List<Preset> tops = new ArrayList<>(presets.values());
    presets.values().forEach(preset -> tops.removeAll(preset.parents));
    // A superclass that is not also inherited serves only as part of its subclass.
    for (Preset top : List.copyOf(tops)) {
      if (tops.stream().anyMatch(other -> other != top && top.type.isAssignableFrom(other.type))) {
        tops.remove(top);
        presets.remove(top.type);
      }
    }
    if (tops.size() == 1) return tops.get(0);
    throw new ImportFailure(tops.get(1).source.path, 0,
        "this preset and " + tops.get(0).source.name + " are unrelated; import each by itself");
  }

  private Output convert(Preset preset, boolean isMain, KeptClasses kept) {
    Set<Message> messages = new LinkedHashSet<>();
    List<Preset> absorbed = new ArrayList<>(List.of(preset));
    List<Preset> parents = new ArrayList<>();
    sortParents(preset, preset, absorbed, parents, messages);
    List<SourceFile> lineage = lineageOf(preset);
    Renames renames = renamesFor(preset, lineage, kept);
    describeClass(preset, messages);

    RuleList list = new RuleList(copy, renames, messages);
    absorbed.forEach(list::add);
    HandWrittenClasses classes =
        new HandWrittenClasses(sources, renames, preset.helperClass(), carried);
    var members = new HandWrittenMembers(lineage, copy, renames, request.platform(), messages);
    if (preset.globalClass().isEmpty()) {
      if (isMain) warn(preset, "it has no target; inherit it from a preset with one", messages);
      if (!members.rules().isEmpty()) {
        warn(preset, "without a target, its members reach only a preset that extends it", messages);
      }
    } else {
      carried.addAll(lineage);
      list.rules.replaceAll(rule -> withoutLaterBase(rule, preset, messages));
      namedClasses(preset, list.rules, messages).forEach(classes::add);
      list.rules.addAll(members.rules());
      members.usedFiles.forEach(classes::add);
      list.rules.addAll(importsForTexts(preset, list.rules));
    }
    if (isMain)
      sources.given.stream().filter(file -> !leftOutBases.contains(file)).forEach(classes::add);
    String helper = preset.properties.helper();
    if (classes.addRemainsOf(preset.source) && helper.isEmpty()) helper = preset.source.name;

    String file = fileNames.get(preset);
    String folder = file.replaceFirst("\\.[^.]*$", "") + "-java";
    Map<String, Object> keys = new LinkedHashMap<>();
    List<String> inherited = new ArrayList<>(List.of("<javacpp>"));
    parents.forEach(parent -> inherited.add(fileNames.get(parent)));
    keys.put("inherit", inherited);
    keys.put("target", preset.properties.target());
    keys.put("global", preset.properties.global());
    keys.put("helper", helper);
    keys.put("sources", classes.files.isEmpty() ? "" : folder);
    keys.values().removeIf("" ::equals);
    if (!keys.containsKey("target") && keys.containsKey("global"))
      keys.put("target", keys.remove("global"));
    new PlatformTable(preset, parents, request, messages).addTo(keys);
    Map<String, String> files = new TreeMap<>();
    classes.files.forEach((path, text) -> files.put(folder + "/" + path, text));
    List<Rule> rules = adapters.replaceIn(list.rules, preset.source, messages);
    return new Output(file, preset.type.getName(), keys, rules, files, messages);
  }

  /** In JavaCPP's files, a rule's text sees the functions and constants of the whole family. */
  private List<Rule> importsForTexts(Preset preset, List<Rule> rules) {
    boolean hasTexts =
        rules.stream()
            .map(Rule::fields)
            .anyMatch(fields -> fields.containsKey("javaText") && fields.containsKey("cppNames"));
    if (!hasTexts) return List.of();
    Set<String> globals = new TreeSet<>();
    addGlobalClasses(preset, globals);
    // A target that is one class has all its texts inside it.
    globals.remove(preset.properties.target());
    long line = preset.source.line(preset.source.type);
    return globals.stream()
        .map(global -> Rule.ofJavaText(preset.source, line, "import static " + global + ".*;"))
        .toList();
  }

  /** Those that can be imported: they have a package, and no child has absorbed their preset. */
  private void addGlobalClasses(Preset preset, Set<String> globals) {
    if (preset.globalClass().contains(".")) globals.add(preset.globalClass());
    List<Preset> parents = new ArrayList<>();
    sortParents(preset, preset, new ArrayList<>(), parents, new HashSet<>());
    parents.forEach(parent -> addGlobalClasses(parent, globals));
  }

  /** JavaCPP compiles a whole family at once, so a base class can call what a child binds. */
  private Rule withoutLaterBase(Rule rule, Preset preset, Set<Message> messages) {
    if (!(rule.fields().get("base") instanceof String base)) return rule;
    Optional<SourceFile> source =
        sources.find(base).or(() -> sources.find(preset.properties.target() + "." + base));
    for (ImportTree line : source.map(file -> file.unit.getImports()).orElse(List.of())) {
      String owner = SourceFile.qualifier(line.getQualifiedIdentifier().toString());
      if (!line.isStatic() || sources.find(owner).isPresent() || preset.hasOrInherits(owner)
          || !SourceFile.qualifier(owner).equals(SourceFile.qualifier(preset.globalClass()))) {
        continue;
      }
      messages.add(new Message("warning", rule.file(), rule.line(),
          "the base " + base + " is left out, as it needs " + owner + ", which is built later"));
      source.ifPresent(leftOutBases::add);
      Map<String, Object> fields = new LinkedHashMap<>(rule.fields());
      fields.remove("base");
      return new Rule(rule.file(), rule.line(), fields);
    }
    return rule;
  }

  /**
   * JavaCPP binds a header again if a child lists it again, and Infobind never does. A child that
   * lists all of a parent's headers therefore absorbs that parent.
   */
  private void sortParents(Preset child, Preset owner, List<Preset> absorbed, List<Preset> parents,
      Set<Message> messages) {
    List<String> own = PlatformTable.headersOf(child.declared(request.platform()));
    for (Preset parent : owner.parents) {
      List<String> theirs = PlatformTable.headersOf(parent.declared(request.platform()));
      if (parent.globalClass().isEmpty() || Collections.disjoint(own, theirs)) {
        parents.add(parent);
      } else if (own.containsAll(theirs)) {
        absorbed.add(parent);
        sortParents(child, parent, absorbed, parents, messages);
      } else {
        parents.add(parent);
        warn(child,
            String.join(", ", own.stream().filter(theirs::contains).toList()) + " will be bound in "
                + parent.globalClass() + " alone",
            messages);
      }
    }
  }

  private List<SourceFile> lineageOf(Preset preset) {
    List<SourceFile> lineage = new ArrayList<>();
    for (Class<?> type = preset.type; type != null; type = type.getSuperclass()) {
      copy.sourceOf(type.getName())
          .filter(source -> !lineage.contains(source))
          .ifPresent(lineage::add);
    }
    return lineage;
  }

  private Renames renamesFor(Preset preset, List<SourceFile> lineage, KeptClasses kept) {
    Map<String, String> globalClasses = new HashMap<>();
    presets.values().forEach(other -> globalClasses.put(other.type.getName(), other.globalClass()));
    lineage.forEach(source -> globalClasses.put(source.name, preset.globalClass()));
    globalClasses.values().removeIf(String::isEmpty);
    return new Renames(sources, globalClasses, kept);
  }

  /** Finds the helper, and the hand-written classes that rules name. */
  private List<SourceFile> namedClasses(Preset preset, List<Rule> rules, Set<Message> messages) {
    Set<String> required = new LinkedHashSet<>(List.of(preset.helperClass()));
    Set<String> names = new LinkedHashSet<>();
    Pattern name = Pattern.compile("[A-Za-z_][\\w.]*");
    for (Rule rule : rules) {
      if (rule.fields().get("base") instanceof String base && base.contains("."))
        required.add(base);
      for (String field : List.of("base", "pointerTypes", "valueTypes", "javaText")) {
        String text = String.valueOf(rule.fields().getOrDefault(field, ""));
        name.matcher(text).results().forEach(found -> names.add(found.group()));
      }
    }
    required.removeIf(type -> type.isEmpty() || type.startsWith("org.infobind."));
    names.addAll(required);
    List<SourceFile> found = new ArrayList<>();
    for (String written : names) {
      Optional<SourceFile> source =
          sources.find(written)
              .or(() -> sources.find(preset.properties.target() + "." + written))
              .or(() -> sources.find(SourceFile.qualifier(preset.globalClass()) + "." + written))
              .or(() -> sources.find(SourceFile.qualifier(written)));
      source.filter(file -> !file.name.equals(preset.globalClass())).ifPresent(found::add);
      if (source.isEmpty() && required.contains(written)) {
        warn(preset, "the class " + written + " was not found; give its .java file too", messages);
      }
    }
    return found;
  }

  /** Names what the heading of the class says and a JSON preset cannot. */
  private void describeClass(Preset preset, Set<Message> messages) {
    SourceFile source = preset.source;
    for (AnnotationTree annotation : source.type.getModifiers().getAnnotations()) {
      String name = SourceFile.nameOf(annotation);
      if (name.equals("NoException")) {
        messages.add(Message.note(source, source.line(annotation),
            "@NoException is left out; Infobind catches exceptions only where they can occur"));
      } else if (!name.matches("Properties|Platform|SuppressWarnings")) {
        warn(preset, "the class annotation @" + name + " is left out", messages);
      }
    }
    for (Tree implemented : source.type.getImplementsClause()) {
      if (SourceFile.lastPart(implemented.toString()).matches("InfoMapper|(Load|Build)Enabled"))
        continue;
      warn(preset, "'implements " + implemented + "' is left out; give it to a 'helper'", messages);
    }
    for (Class<?> parent : preset.properties.inherit()) {
      if (presets.containsKey(parent) || parent.getSimpleName().equals("javacpp")) continue;
      warn(preset, "the inherited " + parent.getName() + " is left out", messages);
    }
    if (LoadEnabled.class.isAssignableFrom(preset.type)) {
      warn(preset, "init(ClassProperties) was run as for a build; it will not run at load",
          messages);
    }
  }

  private static void warn(Preset preset, String text, Set<Message> messages) {
    messages.add(Message.warning(preset.source, preset.source.line(preset.source.type), text));
  }
}
