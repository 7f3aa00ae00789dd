#pragma once

#include <set>
#include <string>
#include <vector>

#include "generator/model/model.h"
#include "generator/toolchain/build_cache.h"
#include "generator/toolchain/java_sources.h"
#include "generator/toolchain/libraries.h"

namespace infobind {

// A binding's native half, for one platform.
struct GlueInputs {
  const std::string& library;
  Language language;
  const Files& sources;
  const BuildSettings& settings;
  const Libraries& libraries;
  const BuildCache& cache;
  // The bound headers as they were read, and a key that changes with them.
  const FileHashes& headers;
  std::string headers_key;
};

struct JarInputs {
  // That of the global class.
  const std::string& name;
  // The generated Java, under "java/".
  const Files& sources;
  const std::vector<JavaSource>& hand_written;
  std::vector<GlueInputs> glues;
  // The runtime's, and those of parent presets.
  const Files& class_path;
  const std::set<std::string>& required_modules;
  bool has_javadoc;
  const BuildCache& cache;
};

}  // namespace infobind
