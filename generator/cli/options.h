#pragma once

#include <string>

#include "generator/driver/inputs.h"
#include "generator/driver/pipeline.h"

namespace infobind {

// The command line. Each command takes some of it.
struct Options {
  Inputs inputs;
  Outputs outputs;
  // For the commands that write a preset.
  std::string preset_file = "preset.json";
  std::string extension;
  bool overwrites = false;
  // For `dump`: "model" or "plan".
  std::string stage;
  // For `merge`.
  std::string module;
  std::string merged_jar;
  bool is_strict = false;
};

}  // namespace infobind
