#pragma once

#include <set>
#include <string>
#include <vector>

#include "generator/model/model.h"
#include "generator/toolchain/build_cache.h"
#include "generator/toolchain/java_sources.h"
#include "generator/toolchain/libraries.h"

namespace infobind {

struct JarInputs {
  // Those of the global class and of the glue library.
  const std::string& name;
  const std::string& library;
  Language language;
  const Files& sources;
  const BuildSettings& settings;
  const Libraries& libraries;
  const std::vector<JavaSource>& hand_written;
  // The runtime's, and those of parent presets.
  const Files& class_path;
  const std::set<std::string>& required_modules;
  bool has_javadoc;
  const BuildCache& cache;
  // The bound headers as they were read, and a key that changes with them.
  const FileHashes& headers;
  const std::string& headers_key;
};

}  // namespace infobind
