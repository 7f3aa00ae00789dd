package org.infobind.build;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** All the bindings of a project, as sources and resources for its own compiler and jar. */
public final class Bindings {
  public static final String RUNTIME_GROUP = "org.infobind";
  public static final String RUNTIME_ARTIFACT = "infobind-runtime";

  private final List<Job> jobs = new ArrayList<>();

  /** The program runs in {@code project}, and writes under {@code work}. */
  public Bindings(Settings settings, Path project, Path work) {
    for (var job : settings.argumentsByName().entrySet()) {
      Program program = Program.find(settings.executable(), project);
      jobs.add(new Job(program, job.getValue(), work.resolve(job.getKey())));
    }
  }

  public boolean areCurrent() throws IOException {
    for (Job job : jobs) {
      if (!job.isCurrent()) return false;
    }
    return true;
  }

  /** Makes those again whose inputs have changed. */
  public void update(Consumer<String> info, Consumer<String> warning) throws IOException {
    if (jobs.isEmpty()) {
      warning.accept("Infobind has nothing to bind; put a preset in " + Settings.PRESET_FOLDER);
    }
    for (Job job : jobs) {
      if (job.isCurrent()) {
        info.accept(job.folder().getFileName() + " is up to date");
      } else {
        Program.Output output = job.run();
        output.diagnostics().lines().forEach(warning);
        info.accept(output.summary());
      }
    }
  }

  /** Leaves out the hand-written classes that the project compiles from its own folders anyway. */
  public void copySources(Path folder, List<File> ownFolders) throws IOException {
    Map<Path, byte[]> sources = new HashMap<>();
    for (var source : gather("java").entrySet()) {
      String text = new String(source.getValue(), StandardCharsets.UTF_8);
      boolean isOwn = false;
      for (File own : ownFolders) {
        isOwn |= !own.toPath().equals(folder) && holds(own.toPath().resolve(source.getKey()), text);
      }
      if (!isOwn) sources.put(source.getKey(), inAscii(text));
    }
    Folders.mirror(sources, folder);
  }

  public void copyResources(Path folder) throws IOException {
    Folders.mirror(gather("resources"), folder);
  }

  public void copyRuntime(Path jar) throws IOException {
    if (jobs.isEmpty()) return;
    Folders.update(jar, Files.readAllBytes(jobs.get(0).output().resolve("infobind-runtime.jar")));
  }

  /** A preset that others inherit is in the output of each. */
  private Map<Path, byte[]> gather(String part) throws IOException {
    Map<Path, byte[]> files = new HashMap<>();
    for (Job job : jobs) {
      Path folder = job.output().resolve(part);
      for (Path file : Folders.filesIn(folder)) {
        byte[] contents = Files.readAllBytes(folder.resolve(file));
        byte[] earlier = files.put(file, contents);
        if (earlier != null && !Arrays.equals(earlier, contents)) {
          throw new BindingException(
              job.folder().getFileName() + " and another binding both write " + file);
        }
      }
    }
    return files;
  }

  /** The program's copies have no byte order mark, and Unix line ends. */
  private static boolean holds(Path file, String copy) throws IOException {
    if (!Files.isRegularFile(file)) return false;
    String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    return text.replaceFirst("^\uFEFF", "").replace("\r\n", "\n").equals(copy);
  }

  /** The project may compile in any encoding. */
  private static byte[] inAscii(String source) {
    StringBuilder escaped = new StringBuilder();
    for (char c : source.toCharArray()) {
      if (c < 0x80) {
        escaped.append(c);
      } else {
        escaped.append(String.format("\\u%04x", (int) c));
      }
    }
    return escaped.toString().getBytes(StandardCharsets.US_ASCII);
  }
}
