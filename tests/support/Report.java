import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the output folder of the binding under test. */
final class Report {
  private Report() {}

  /** Why the declaration was skipped or is special; null if it is neither. */
  static String reason(String name) {
    Matcher entry =
        Pattern.compile("\"name\": \"" + Pattern.quote(name) + "\",[^}]*\"reason\": \"(.*)\"")
            .matcher(read("report.json"));
    return entry.find() ? entry.group(1) : null;
  }

  /** Such as "dir/header.h:12", for a declaration that has a reason. */
  static String place(String name) {
    Matcher entry = Pattern
                        .compile("\"name\": \"" + Pattern.quote(name)
                            + "\",[^}]*\"file\": \"(.*)\",\\s*\"line\": (\\d+)")
                        .matcher(read("report.json"));
    return entry.find() ? entry.group(1) + ":" + entry.group(2) : null;
  }

  /** For each function, method and constructor in one list: its reason, or "" if it has none. */
  static List<String> callables(String list) {
    String report = read("report.json");
    int start = report.indexOf("\"" + list + "\": [");
    return Pattern
        .compile("\"kind\": \"(?:function|method|constructor)\"(?:,[^}]*\"reason\": \"(.*)\")?")
        .matcher(list.equals("bound")
                ? report.substring(start)
                : report.substring(start, report.indexOf("\"unusedRules\": [")))
        .results()
        .map((MatchResult found) -> found.group(1) == null ? "" : found.group(1))
        .toList();
  }

  /** The reason for each function; null where it was bound. */
  static List<String> functionOutcomes() {
    Pattern entry = Pattern.compile("\"kind\": \"function\"(?:,[^}]*\"reason\": \"(.*)\")?");
    return entry.matcher(read("report.json"))
        .results()
        .map((MatchResult found) -> found.group(1))
        .toList();
  }

  static String source(String path) {
    return read("java/" + path);
  }

  private static String read(String path) {
    try {
      return Files.readString(Path.of(System.getProperty("binding.folder"), path));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
