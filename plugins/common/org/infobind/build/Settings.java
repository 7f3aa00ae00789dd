package org.infobind.build;

import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a project asks of Infobind, whichever tool builds it. */
public record Settings(String executable, List<File> presets, List<String> headers,
    String targetClass, List<String> links, List<File> includeDirs, List<File> libraryDirs,
    List<String> defines, List<String> platforms, boolean strict) {
  public static final String PRESET_FOLDER = "src/main/infobind";

  /** The presets in a folder. {@code infobind init} leaves a schema beside them. */
  public static List<File> presetsIn(File folder) {
    File[] files = folder.listFiles(
        (parent, name) -> name.matches("[^.].*\\.jsonc?") && !name.endsWith(".schema.json"));
    return files == null ? List.of() : List.of(files).stream().sorted().toList();
  }

  /** The arguments that make each binding, by a name for its folder. */
  Map<String, List<String>> argumentsByName() {
    List<String> shared = new ArrayList<>();
    includeDirs.forEach(folder -> shared.add("-I" + folder));
    libraryDirs.forEach(folder -> shared.add("-L" + folder));
    defines.forEach(macro -> shared.add("-D" + macro));
    platforms.forEach(platform -> shared.add("--platform=" + platform));
    if (strict) shared.add("--strict");

    Map<String, List<String>> all = new LinkedHashMap<>();
    for (File preset : presets) {
      List<String> arguments = new ArrayList<>(shared);
      arguments.add(preset.getAbsolutePath());
      String name = preset.getName();
      while (all.containsKey(name)) name += "_";
      all.put(name, arguments);
    }
    if (!headers.isEmpty()) {
      if (targetClass == null) {
        throw new BindingException("'headers' needs 'targetClass', such as org.example.Lib");
      }
      List<String> arguments = new ArrayList<>(shared);
      links.forEach(library -> arguments.add("--link=" + library));
      arguments.addAll(List.of("--target=" + targetClass, "--"));
      arguments.addAll(headers);
      all.put("headers", arguments);
    } else if (targetClass != null || !links.isEmpty()) {
      throw new BindingException("'targetClass' and 'links' need 'headers'; a preset has its own");
    }
    return all;
  }
}
