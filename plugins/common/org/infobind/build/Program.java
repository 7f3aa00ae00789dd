package org.infobind.build;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The {@code infobind} program, which runs in the project's folder. */
record Program(Path file, Path project) {
  record Output(String summary, String diagnostics) {}

  private static final String ADVICE = "Install the .deb or the .tar.gz of Infobind "
      + Version.NUMBER + ", or run './dev build' and 'cmake --install build' in its sources. "
      + "Then put its bin folder on PATH, or give its path in the plugin's setting 'executable'.";

  /** A bare name is looked for on PATH, and a path starts from the project. */
  static Program find(String name, Path project) {
    boolean isBare = !name.contains(File.separator);
    String folders = isBare ? System.getenv().getOrDefault("PATH", "") : "";
    for (String folder : folders.split(File.pathSeparator)) {
      Path file = project.resolve(folder).resolve(name);
      if (Files.isRegularFile(file) && Files.isExecutable(file)) return new Program(file, project);
    }
    throw new BindingException(
        "Cannot find the program '" + name + "'" + (isBare ? " on PATH. " : ". ") + ADVICE);
  }

  /** Generated code works only with the runtime of its own version. */
  void checkVersion(Path logs) throws IOException {
    String version = run(List.of("--version"), logs).summary();
    if (!version.startsWith("infobind " + Version.NUMBER + " ")) {
      throw new BindingException(file + " says '" + version + "', but this plugin is version "
          + Version.NUMBER + ". " + ADVICE);
    }
  }

  Output run(List<String> arguments, Path logs) throws IOException {
    List<String> command = new ArrayList<>(List.of(file.toString()));
    command.addAll(arguments);
    Path output = logs.resolve("output.txt");
    Path errors = logs.resolve("errors.txt");
    ProcessBuilder builder = new ProcessBuilder(command).directory(project.toFile());
    builder.redirectOutput(output.toFile()).redirectError(errors.toFile());
    // A daemon keeps the variables of the current build there, and not in its own process.
    builder.environment().putAll(System.getenv());
    int status = waitFor(builder.start());
    if (status == 0) return new Output(textOf(output), textOf(errors));
    throw new BindingException(
        (file + " failed with status " + status + "\n" + textOf(errors)).strip());
  }

  private static int waitFor(Process process) {
    try {
      return process.waitFor();
    } catch (InterruptedException e) {
      process.destroy();
      Thread.currentThread().interrupt();
      throw new BindingException("Infobind was interrupted");
    }
  }

  private static String textOf(Path file) throws IOException {
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).strip();
  }
}
