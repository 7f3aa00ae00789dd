#include "generator/toolchain/jdk.h"

#include <fmt/core.h>

#include "generator/toolchain/build_cache.h"
#include "generator/toolchain/scratch_folder.h"
#include "infomap/diagnostics.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {

namespace fs = std::filesystem;

fs::path find_jdk() {
  const auto is_jdk = [](const fs::path& home) {
    return fs::exists(home / "bin/javac") && fs::exists(home / "include/jni.h");
  };
  if (const char* home = std::getenv("JAVA_HOME"); home != nullptr && *home != '\0') {
    if (is_jdk(home)) return fs::absolute(home);
    throw Failure(fmt::format("JAVA_HOME is '{}', which holds no JDK", home));
  }
  const char* path = std::getenv("PATH");
  for (const std::string& folder : split(path != nullptr ? path : "", ':')) {
    std::error_code unreadable;
    const fs::path javac = fs::canonical(fs::path(folder) / "javac", unreadable);
    if (!unreadable && is_jdk(javac.parent_path().parent_path()))
      return javac.parent_path().parent_path();
  }
  throw Failure("cannot find a JDK; install JDK 17 or later, or set JAVA_HOME");
}

std::string jdk_identity() {
  const fs::path home = find_jdk();
  const fs::path release = home / "release";
  return key_of(
      {home, read_file(home / "bin/javac"), fs::exists(release) ? read_file(release) : ""});
}

std::string argument_line(const std::string& argument) {
  return "\"" + replace_all(replace_all(argument, "\\", "\\\\"), "\"", "\\\"") + "\"\n";
}

Command jdk_tool(const std::string& name) {
  // The tools run for a second or two, which is too short for the optimising compiler to pay.
  const std::string for_jvm = name == "java" ? "" : "-J";
  return {find_jdk() / "bin" / name, for_jvm + "-XX:TieredStopAtLevel=1",
          for_jvm + "-XX:+UseSerialGC"};
}

Command jar_command(const fs::path& folder, const std::string& jar,
                    const std::vector<std::string>& options) {
  // Left to itself, jar adds files in the order of the file system.
  std::string list;
  for (const std::string& file : files_under(folder))
    list += "-C " + argument_line(folder) + argument_line(file);
  write_file(jar + ".txt", list);
  return jdk_tool("jar") + Command{"--create", "--file", jar, "--date", "2000-01-01T00:00:00Z"} +
         options + Command{"@" + jar + ".txt"};
}

}  // namespace infobind
