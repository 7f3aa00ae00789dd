#pragma once

#include <optional>
#include <string>
#include <vector>

#include "infomap/preset.h"

namespace infobind {

// The command line of `generate` and `build`.
struct Options {
  bool builds = false;
  // One preset, or headers.
  std::vector<std::string> inputs;
  std::string output;
  std::string target;
  std::vector<std::string> links;
  std::vector<std::string> include_folders;
  std::vector<std::string> defines;
  std::vector<std::string> link_folders;
  std::string depfile;
  bool is_strict = false;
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
