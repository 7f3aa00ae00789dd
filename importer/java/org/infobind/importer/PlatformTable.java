package org.infobind.importer;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.stream.Collectors;
import org.bytedeco.javacpp.ClassProperties;
import org.bytedeco.javacpp.annotation.Platform;

/**
 * Turns {@code @Platform} blocks into "platform" and "platforms". JSON has no negation, patterns or
 * {@code init}, so the preset is evaluated for each platform, and the differences are written.
 */
final class PlatformTable {
  private static final List<String> PLATFORMS = List.of("android-arm", "android-arm64",
      "android-x86", "android-x86_64", "ios-arm64", "ios-x86_64", "linux-arm64", "linux-armhf",
      "linux-ppc64le", "linux-riscv64", "linux-x86", "linux-x86_64", "macosx-arm64",
      "macosx-x86_64", "windows-arm64", "windows-x86", "windows-x86_64");
  private static final List<String> LISTS =
      List.of("include", "includepath", "define", "compiler", "link", "linkpath", "preload");

  private final Preset preset;
  private final List<Preset> parents;
  private final Request request;
  private final Set<Message> messages;
  /** What has no counterpart, by field. */
  private final Map<String, Set<String>> lost = new TreeMap<>();

  /** {@code parents} are those that the JSON will inherit. */
  PlatformTable(Preset preset, List<Preset> parents, Request request, Set<Message> messages) {
    this.preset = preset;
    this.parents = parents;
    this.request = request;
    this.messages = messages;
  }

  static List<String> headersOf(Map<String, List<String>> fields) {
    Set<String> headers = new LinkedHashSet<>(fields.getOrDefault("cinclude", List.of()));
    headers.addAll(fields.getOrDefault("include", List.of()));
    // Such a header cannot stand alone. At the end, another has already included it.
    for (String excluded : fields.getOrDefault("exclude", List.of())) {
      if (headers.remove(excluded)) headers.add(excluded);
    }
    return headers.stream().map(header -> header.replaceAll("^[<\"]|[>\"]$", "")).toList();
  }

  void addTo(Map<String, Object> json) {
    Map<String, Map<String, Object>> table = new TreeMap<>();
    for (String platform : platformNames()) {
      if (preset.blocks.isEmpty() || !preset.blocksFor(platform).isEmpty()) {
        table.put(platform, fieldsFor(platform));
      }
    }
    if (!table.containsKey(request.platform())) {
      warn("no @Platform applies to " + request.platform());
    }
    Map<String, Object> common =
        changes(Map.of(), table.getOrDefault(request.platform(), usual(table.values())));
    Map<String, Map<String, Object>> variants = new TreeMap<>();
    for (String platform : table.keySet()) {
      String system = platform.split("-")[0];
      List<Map<String, Object>> siblings =
          table.keySet().stream().filter(name -> name.startsWith(system)).map(table::get).toList();
      addVariant(system, usual(siblings), common, variants);
      addVariant(platform, table.get(platform), common, variants);
    }
    common.put("follow", false);
    json.put("platform", common);
    if (!variants.isEmpty()) json.put("platforms", variants);
    reportLosses();
  }

  private Set<String> platformNames() {
    Set<String> names = new TreeSet<>(PLATFORMS);
    names.add(request.platform());
    for (Platform block : preset.blocks) {
      for (String start : PlatformFilter.of(block, preset.properties.names()).starts()) {
        if (names.stream().anyMatch(name -> name.startsWith(start))) continue;
        if (names.stream().anyMatch(name -> start.startsWith(name.split("-")[0] + "-"))) {
          names.add(start);
        } else {
          lose("value", List.of(start));
        }
      }
    }
    return names;
  }

  private static Map<String, Object> usual(Collection<Map<String, Object>> rows) {
    return rows.stream()
        .max(Comparator.comparingInt(row -> Collections.frequency(rows, row)))
        .orElse(Map.of());
  }

  /** A block applies on top of each earlier one whose name starts its own. */
  private static void addVariant(String name, Map<String, Object> wanted,
      Map<String, Object> common, Map<String, Map<String, Object>> variants) {
    if (variants.containsKey(name)) return;
    Map<String, Object> current = new HashMap<>(common);
    variants.forEach((start, fields) -> current.putAll(name.startsWith(start) ? fields : Map.of()));
    Map<String, Object> changes = changes(current, wanted);
    if (!changes.isEmpty()) variants.put(name, changes);
  }

  private static Map<String, Object> changes(Map<String, Object> from, Map<String, Object> to) {
    Map<String, Object> changes = new LinkedHashMap<>(to);
    changes.entrySet().removeIf(
        field -> field.getValue().equals(from.getOrDefault(field.getKey(), List.of())));
    return changes;
  }

  private Map<String, Object> fieldsFor(String platform) {
    Map<String, List<String>> own = ownSettings(platform);
    own.put("include", headersOf(own));
    own.keySet().removeAll(List.of("cinclude", "exclude", "extension"));
    LISTS.forEach(field -> own.put(field, new ArrayList<>(own.getOrDefault(field, List.of()))));
    keepMatching(own, "compiler", "cpp(11|14|17|20|23)");
    keepMatching(own, "define", "(?s)(?!GENERIC_EXCEPTION_).*");
    own.get("link").replaceAll(link -> realName(link, own.get("preload")));
    addSourceFolder(own);

    Map<String, Object> fields = new LinkedHashMap<>();
    LISTS.forEach(field -> fields.put(field, own.remove(field)));
    List<String> library = own.remove("library");
    if (library != null) fields.put("library", library.get(0));
    own.forEach(this::lose);
    return fields;
  }

  private Map<String, List<String>> ownSettings(String platform) {
    ClassProperties all = preset.settings(platform);
    all.remove("platform");
    Map<String, List<String>> own = new TreeMap<>();
    all.forEach((key, values) -> {
      List<String> added = new ArrayList<>(values);
      for (Preset parent : key.equals("platform.library") ? List.<Preset>of() : parents) {
        List<String> inherited = parent.settings(platform).get(key);
        added.removeAll(inherited);
        if (!values.containsAll(inherited)) {
          warn("init() takes inherited entries out of '" + key + "', but here they stay");
        }
      }
      added.removeIf(value -> value == null || value.isEmpty());
      if (!added.isEmpty()) own.put(key.replaceFirst("^platform\\.", ""), added);
    });
    return own;
  }

  /** The preload "real#alias" makes JavaCPP link the one library under the other's name. */
  private static String realName(String link, List<String> preloads) {
    return preloads.stream()
        .filter(preload -> preload.endsWith("#" + link))
        .map(preload -> preload.substring(0, preload.indexOf('#')))
        .findFirst()
        .orElse(link);
  }

  /** JavaCPP finds headers beside the class. */
  private void addSourceFolder(Map<String, List<String>> fields) {
    Path folder = preset.source.path.toAbsolutePath().normalize().getParent();
    String path = request.output().toAbsolutePath().normalize().getParent().relativize(folder) + "";
    if (!path.isEmpty()
        && fields.get("include").stream().anyMatch(
            header -> !header.startsWith("/") && Files.exists(folder.resolve(header)))) {
      fields.get("includepath").add(0, path);
    }
  }

  private void keepMatching(Map<String, List<String>> fields, String field, String pattern) {
    lose(field, fields.get(field).stream().filter(value -> !value.matches(pattern)).toList());
    fields.get(field).removeIf(value -> !value.matches(pattern));
  }

  private void lose(String field, List<String> values) {
    if (!values.isEmpty()) lost.computeIfAbsent(field, key -> new LinkedHashSet<>()).addAll(values);
  }

  private void reportLosses() {
    lost.forEach((field, values)
                     -> warn("@Platform(" + field + ") is left out: " + String.join(", ", values)
                         + (field.equals("define") ? "; use an 'exception' rule" : "")));
    String extensions = preset.blocks.stream()
                            .filter(block -> !preset.isEnabled(block))
                            .flatMap(block -> Arrays.stream(block.extension()))
                            .distinct()
                            .collect(Collectors.joining(", "));
    if (!extensions.isEmpty()) {
      warn("the @Platform blocks for " + extensions + " are left out; choose one with --extension");
    }
  }

  private void warn(String text) {
    messages.add(Message.warning(preset.source, preset.source.line(preset.source.type), text));
  }
}
