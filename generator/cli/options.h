#pragma once

#include <optional>
#include <string>
#include <vector>

#include "infomap/preset.h"

namespace infobind {

// What infobind_add_bindings() passes. These options may change in any release.
struct CMakeOptions {
  // A library and its object, with the commands that built them recorded beside them.
  std::string probe;
  std::string probe_object;
  // The depfile's target, where several bindings may share the output folder.
  std::string stamp;
  // More inputs for the depfile.
  std::vector<std::string> watched;
};

// The command line. Each command takes some of it.
struct Options {
  bool builds = false;
  // Headers can be inspected without a name for their class.
  bool needs_target = true;
  std::vector<std::string> inputs;
  std::string output;
  std::string target;
  std::vector<std::string> links;
  std::vector<std::string> include_folders;
  std::vector<std::string> defines;
  std::vector<std::string> link_folders;
  std::string depfile;
  std::string compile_database;
  std::string jar_name;
  std::string coordinates;
  std::string extension;
  bool is_strict = false;
  bool overwrites = false;
  CMakeOptions cmake;
};

struct Job {
  Preset preset;
  // The folders of headers that were given by path.
  std::vector<std::string> quote_folders;
};

// Loads the preset, or makes one of the headers.
std::optional<Job> job_for(const Options& options, Diagnostics& diagnostics);

// Adds -I, -D and -L, which reach inherited presets too.
Preset with_flags(Preset preset, const Options& options);

}  // namespace infobind
