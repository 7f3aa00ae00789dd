#include "generator/toolchain/modules.h"

#include <re2/re2.h>

#include "generator/toolchain/jdk.h"
#include "generator/toolchain/scratch_folder.h"
#include "infomap/diagnostics.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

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

}  // namespace

Command module_jar_command(const fs::path& classes, const std::string& jar, JavaModule module,
                           bool is_automatic) {
  module.packages = packages_in(classes);
  if (!is_automatic && !module.packages.contains("")) {
    write_file(classes / kDescriptorFile, module_descriptor(module));
    return jar_command(classes, jar);
  }
  write_file(jar + ".manifest", "Automatic-Module-Name: " + module.name + "\n");
  return jar_command(classes, jar, {"--manifest", jar + ".manifest"});
}

Command modular_jar_command(const fs::path& classes, const std::string& jar,
                            const std::string& name, std::set<std::string> required,
                            const std::vector<std::string>& class_path) {
  const bool is_automatic =
      may_need_more_modules(classes) && !add_jdk_modules(classes, class_path, required);
  return module_jar_command(classes, jar, {name, std::move(required), {}}, is_automatic);
}

}  // namespace infobind
