#pragma once

#include <optional>
#include <string>
#include <vector>

#include "generator/model/target.h"
#include "generator/toolchain/build_cache.h"
#include "infomap/preset.h"

namespace infobind {

// What to bind, and where to find it.
struct Inputs {
  // One preset, or headers, or annotated Java files.
  std::vector<std::string> files;
  std::string target;
  // Headers can be inspected without a name for their class.
  bool needs_target = true;
  std::vector<std::string> links;
  std::vector<std::string> include_folders;
  std::vector<std::string> defines;
  std::vector<std::string> link_folders;
  std::vector<std::string> platforms;
  std::string compile_database;
  bool avoids_cache = false;
  // From infobind_add_bindings(): an empty library and its object file. The commands that built
  // them are recorded beside them, and show how the project compiles and links.
  std::string probe;
  std::string probe_object;
};

inline BuildCache cache_for(const Inputs& inputs) {
  return inputs.avoids_cache ? BuildCache() : BuildCache::of_user();
}

struct Job {
  Preset preset;
  // The folders of headers that were given by path.
  std::vector<std::string> quote_folders;
};

// Loads the preset, or makes one of the headers or the Java files.
std::optional<Job> job_for(const Inputs& inputs, const Target& target, Diagnostics& diagnostics);

// Adds -I, -D and -L, which reach inherited presets too.
Preset with_flags(Preset preset, const Inputs& inputs);

}  // namespace infobind
