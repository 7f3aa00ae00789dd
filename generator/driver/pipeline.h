#pragma once

#include <deque>
#include <string>
#include <vector>

#include "generator/driver/analysis.h"

namespace infobind {

// What to make of a binding, and where to put it.
struct Outputs {
  std::string folder;
  // Without this, only the sources are written.
  bool has_jars = false;
  // A warning of the linking fails the run.
  bool is_strict = false;
  std::string jar_name;
  std::string coordinates;
  // Each is "KEY=VALUE".
  std::vector<std::string> pom_details;
  // From the Maven and Gradle plugins, which compile and pack the Java themselves.
  bool is_unpacked = false;
  std::string depfile;
  // From infobind_add_bindings(): the depfile's target, where several bindings may share the
  // folder, and more inputs for the depfile.
  std::string stamp;
  std::vector<std::string> watched;
  // From infobind_generate(): where files with fixed names stand for the sources.
  std::string index_folder;
};

// Compiles and packs a family's bindings, given as it is on each platform. Nothing is written
// unless all of that succeeds.
bool write_outputs(const std::vector<std::deque<Analysis>>& families, const Outputs& outputs,
                   const BuildCache& cache, Diagnostics& diagnostics);

}  // namespace infobind
