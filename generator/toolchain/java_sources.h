#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "infomap/diagnostics.h"

namespace infobind {

struct JavaSource {
  std::filesystem::path file;
  std::string qualified_name;
  // That copy is among the generated sources, and is compiled in its place.
  bool is_copied_with_glue = false;
};

// The .java files among a preset's "sources", which may be files or folders.
std::vector<JavaSource> find_java_sources(const std::vector<Setting>& sources);

// The folders among them, with their sub-folders that hold Java. A new file changes their time.
std::vector<std::filesystem::path> java_folders(const std::vector<Setting>& sources);

}  // namespace infobind
