#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "generator/emit/files.h"
#include "generator/plan/plan.h"
#include "generator/toolchain/java_sources.h"
#include "generator/toolchain/libraries.h"

namespace infobind {

inline const std::string kRuntimeJar = "infobind-runtime.jar";

// Has the glue's compiler check the headers. On success, the output is what it sees of them, with
// their macro definitions.
Outcome read_with_glue_compiler(const BuildSettings& settings, Language language,
                                const std::vector<Setting>& headers);

bool can_include(const BuildSettings& settings, const std::string& header);

struct JarInputs {
  const Plan& plan;
  const Files& sources;
  const BuildSettings& settings;
  const Libraries& libraries;
  const std::vector<JavaSource>& hand_written;
  // The runtime's, and those of parent presets.
  const Files& class_path;
  const std::set<std::string>& required_modules;
  bool has_javadoc;
};

// The jars by their Maven endings. ".jar" holds the classes, the glue and the bundled libraries.
std::optional<Files> build_jars(const JarInputs& inputs, Diagnostics& diagnostics);

// For a build tool that compiles and packs the Java itself: all sources under java/, and the
// libraries under resources/.
std::optional<Files> build_unpacked(const JarInputs& inputs, Diagnostics& diagnostics);

}  // namespace infobind
