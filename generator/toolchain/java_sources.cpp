#include "generator/toolchain/java_sources.h"

#include <re2/re2.h>

#include <map>

#include "generator/plan/java_types.h"
#include "infomap/files.h"

namespace infobind {

namespace fs = std::filesystem;

std::vector<JavaSource> find_java_sources(const std::vector<Setting>& sources) {
  static const RE2 kPackage(
      R"((?s)^(?:\xEF\xBB\xBF)?(?:\s|//[^\n]*|/\*.*?\*/)*?package\s+([^\s;]+)\s*;)", RE2::Latin1);
  std::map<std::string, fs::path> files;
  for (const Setting& source : sources) {
    if (!fs::is_directory(source.value)) {
      if (fs::exists(source.value)) files.emplace(identity_of(source.value), source.value);
      continue;
    }
    for (const fs::path& file : fs::recursive_directory_iterator(source.value)) {
      // Editors and other systems leave hidden twins such as "._Base.java".
      if (file.extension() == ".java" && !file.filename().string().starts_with('.')) {
        files.emplace(identity_of(file), file);
      }
    }
  }
  std::vector<JavaSource> found;
  for (const auto& entry : files) {
    std::string package;
    RE2::PartialMatch(read_file(entry.second), kPackage, &package);
    found.push_back({entry.second, qualify(package, entry.second.stem().string())});
  }
  return found;
}

std::vector<fs::path> java_folders(const std::vector<Setting>& sources) {
  std::vector<fs::path> folders;
  for (const Setting& source : sources) {
    if (!fs::is_directory(source.value)) continue;
    folders.emplace_back(source.value);
    for (const JavaSource& found : find_java_sources({source})) {
      fs::path folder = source.value;
      for (const fs::path& part : found.file.lexically_relative(source.value).parent_path()) {
        folders.push_back(folder /= part);
      }
    }
  }
  return folders;
}

}  // namespace infobind
