package org.infobind.build;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One run of the program, in a folder of its own that also records what the run depended on. */
record Job(Program program, List<String> arguments, Path folder) {
  private static final List<String> VARIABLES =
      List.of("CC", "CXX", "CFLAGS", "CXXFLAGS", "LDFLAGS", "CPATH", "C_INCLUDE_PATH",
          "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "PKG_CONFIG", "PKG_CONFIG_PATH");

  Path output() {
    return folder.resolve("output");
  }

  boolean isCurrent() throws IOException {
    return Files.exists(state()) && Files.exists(depfile()) && Files.exists(output())
        && Files.readString(state()).equals(describe(inputs()));
  }

  Program.Output run() throws IOException {
    Folders.delete(folder);
    Files.createDirectories(folder);
    program.checkVersion(folder);
    List<String> command = new ArrayList<>(List.of("build", "--internal-unpacked", "-o",
        output().toString(), "--depfile", depfile().toString()));
    command.addAll(arguments);
    long start = System.currentTimeMillis();
    Program.Output result = program.run(command, folder);
    long end = System.currentTimeMillis();
    // A file that was saved meanwhile may have been read before that.
    List<File> inputs = inputs();
    if (inputs.stream().mapToLong(File::lastModified).noneMatch(at -> at >= start && at <= end)) {
      Files.writeString(state(), describe(inputs));
    }
    return result;
  }

  private Path state() {
    return folder.resolve("state.txt");
  }

  private Path depfile() {
    return folder.resolve("inputs.d");
  }

  /** The depfile has its target on the first line, and then one input on each. */
  private List<File> inputs() throws IOException {
    List<File> inputs = new ArrayList<>(List.of(program.file().toFile()));
    List<String> lines = Files.readAllLines(depfile());
    for (String line : lines.stream().skip(1).toList()) {
      String escaped = line.replaceAll("^  | \\\\$", "");
      inputs.add(new File(escaped.replaceAll("\\\\([ #])", "$1").replace("$$", "$")));
    }
    return inputs;
  }

  private String describe(List<File> inputs) {
    List<String> lines = new ArrayList<>(List.of(Version.NUMBER));
    lines.addAll(arguments);
    for (String name : VARIABLES) lines.add(name + "=" + System.getenv().getOrDefault(name, ""));
    for (File input : inputs) lines.add(input.lastModified() + " " + input.length() + " " + input);
    return String.join("\n", lines);
  }
}
