#pragma once

#include <string>
#include <vector>

#include "generator/emit/files.h"
#include "infomap/diagnostics.h"

namespace infobind {

struct ImportRequest {
  // JavaCPP presets, and hand-written classes that go with them.
  std::vector<std::string> java_files;
  std::string output;
  std::string extension;
  std::vector<std::string> include_folders;
};

struct Imported {
  // By their paths from the output's folder.
  Files files;
  // Those of the preset that was asked for.
  size_t rule_count = 0;
};

// Runs the presets' code. Whatever has no JSON form is a warning or a note, and a comment in its
// file. After an error there are no files.
Imported import_presets(const ImportRequest& request, Diagnostics& diagnostics);

}  // namespace infobind
