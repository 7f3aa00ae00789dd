package org.infobind.importer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Internal to {@code infobind import}, which passes: a scratch folder, the output file, the
 * platform, the extension, the include path, and the Java files. It writes result.json in that
 * folder, since presets may print.
 */
public final class Main {
  record Result(List<Message> errors, List<Converter.Output> presets) {}

  private Main() {}

  public static void main(String[] args) throws IOException {
    Path scratch = Path.of(args[0]);
    Request request = new Request(Path.of(args[1]), args[2], args[3], args[4].lines().toList(),
        Arrays.stream(args).skip(5).map(Path::of).toList());
    System.setProperty("org.bytedeco.javacpp.platform", request.platform());
    Result result;
    try {
      Path classes = Files.createDirectory(scratch.resolve("classes"));
      result = new Result(List.of(), new Converter(request, classes).convert());
    } catch (ImportFailure failure) {
      result = new Result(failure.errors, List.of());
    }
    Files.writeString(scratch.resolve("result.json"), Json.of(result));
    // A thread that a preset started must not keep the import waiting.
    System.exit(0);
  }
}
