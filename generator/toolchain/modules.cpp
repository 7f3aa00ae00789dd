#include "generator/toolchain/modules.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include "generator/toolchain/jdk.h"
#include "generator/toolchain/module_descriptor.h"
#include "generator/toolchain/scratch_folder.h"
#include "infomap/diagnostics.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

const std::string kDescriptorFile = "module-info.class";

std::set<std::string> packages_in(const fs::path& classes) {
  std::set<std::string> packages;
  for (const fs::path file : files_under(classes)) {
    if (file.extension() == ".class") packages.insert(file.parent_path());
  }
  return packages;
}

// Few bindings use more of the JDK than java.base, and this spares the others a run of jdeps.
bool may_need_more_modules(const fs::path& classes) {
  static const RE2 kBeyondBase(
      "java/(applet|awt|beans|rmi|sql|net/http|util/(logging|prefs)|lang/(instrument|management))/|"
      "(javax|jdk|sun|netscape|org/(ietf|w3c|xml))/",
      RE2::Latin1);
  const char* libraries = std::getenv("CLASSPATH");
  return (libraries != nullptr && *libraries != '\0') ||
         std::ranges::any_of(files_under(classes), [&](const fs::path& file) {
           return file.extension() == ".class" &&
                  RE2::PartialMatch(read_file(classes / file), kBeyondBase);
         });
}

// Returns false if the classes use what neither the JDK nor the class path has.
bool add_jdk_modules(const fs::path& classes, const std::vector<std::string>& class_path,
                     std::set<std::string>& required) {
  const std::string summary =
      output_of(jdk_tool("jdeps") +
                Command{"-J-Duser.language=en", "-summary", "-cp", join(class_path, ":"), classes});
  for (const std::string& line : split(summary, '\n')) {
    std::string module;
    if (line.ends_with("-> not found")) return false;
    if (RE2::PartialMatch(line, R"(-> ((?:java|jdk)\.[\w.]+)$)", &module)) required.insert(module);
  }
  return true;
}

Command pack(const fs::path& classes, const std::string& jar, const JavaModule& module,
             bool is_automatic) {
  if (!is_automatic && !module.packages.contains("")) {
    write_file(classes / kDescriptorFile, module_descriptor(module));
    return jar_command(classes, jar);
  }
  write_file(jar + ".manifest", "Automatic-Module-Name: " + module.name + "\n");
  return jar_command(classes, jar, {"--manifest", jar + ".manifest"});
}

// Moves a jar's files into `classes`, all but those that describe its module.
void unpack_into(const fs::path& classes, const std::string& jar) {
  const ScratchFolder unpacked;
  if (read_file(jar).starts_with("PK")) {
    output_of(jdk_tool("jar") + Command{"--extract", "--file", fs::absolute(jar)}, unpacked.path());
  }
  if (!fs::exists(unpacked / "META-INF/infobind") ||
      fs::exists(unpacked / "org/infobind/internal")) {
    throw Failure(fmt::format("'{}' is not the jar of a binding", jar));
  }
  for (const fs::path file : files_under(unpacked.path())) {
    if (file == kDescriptorFile || file == "META-INF/MANIFEST.MF") continue;
    const std::string contents = read_file(unpacked / file);
    if (fs::exists(classes / file) && read_file(classes / file) != contents) {
      throw Failure(fmt::format("'{}' and an earlier jar differ in '{}'", jar, file.string()));
    }
    write_file(classes / file, contents);
  }
}

}  // namespace

Command modular_jar_command(const fs::path& classes, const std::string& jar,
                            const std::string& name, std::set<std::string> required,
                            const std::vector<std::string>& class_path) {
  const bool is_automatic =
      may_need_more_modules(classes) && !add_jdk_modules(classes, class_path, required);
  return pack(classes, jar, {name, std::move(required), packages_in(classes)}, is_automatic);
}

std::string merge_modules(const std::vector<std::string>& jars, const std::string& name) {
  const ScratchFolder scratch;
  const fs::path classes = scratch / "classes";
  JavaModule merged{name, {}, {}};
  std::set<std::string> replaced;
  bool is_automatic = false;
  for (const std::string& jar : jars) {
    unpack_into(classes, jar);
    const std::string description =
        output_of(jdk_tool("jar") + Command{"--describe-module", "--file", fs::absolute(jar)});
    for (const std::string& line : split(description, '\n')) {
      std::string module;
      if (RE2::PartialMatch(line, R"(^requires (\S+))", &module)) merged.required.insert(module);
      if (RE2::PartialMatch(line, R"(^([^\s@]+)\S* jar:)", &module)) replaced.insert(module);
      is_automatic |= line.ends_with(" automatic");
    }
  }
  for (const std::string& module : replaced) merged.required.erase(module);
  merged.packages = packages_in(classes);
  output_of(pack(classes, scratch / "merged.jar", merged, is_automatic));
  return read_file(scratch / "merged.jar");
}

}  // namespace infobind
