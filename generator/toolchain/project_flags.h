#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "generator/toolchain/settings.h"

namespace infobind {

// A command that a library's own build runs.
struct BuildStep {
  std::filesystem::path directory;
  Command command;
};

// How the library's own build compiles and links. Either may be empty.
struct ProjectSteps {
  BuildStep compile;
  BuildStep link;
  // What the first made. The second links it too, but it is no part of the library.
  std::filesystem::path object;
};

// Takes the flags that change what a header declares, and every library that is linked. Warns of a
// flag that matters and cannot be taken.
void apply_project_steps(const ProjectSteps& steps, BuildSettings& settings,
                         Diagnostics& diagnostics);

// The folders that a compile step searches for headers.
std::vector<std::filesystem::path> include_folders_of(const BuildStep& step);

std::vector<std::filesystem::path> response_files_of(const BuildStep& step);

// Reads what cmake/RecordCommand.sh wrote beside a command's output.
BuildStep read_recorded_step(const std::string& output);

}  // namespace infobind
