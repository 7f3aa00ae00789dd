#pragma once

#include <optional>
#include <string>

#include "generator/toolchain/jar_inputs.h"

namespace infobind {

inline const std::string kRuntimeJar = "infobind-runtime.jar";

// The jars by their Maven endings. ".jar" holds the classes, and the glue and the bundled libraries
// of each platform.
std::optional<Files> build_jars(const JarInputs& inputs, Diagnostics& diagnostics);

// For a build tool that compiles and packs the Java itself: all sources under java/, and the
// libraries under resources/.
std::optional<Files> build_unpacked(const JarInputs& inputs, Diagnostics& diagnostics);

}  // namespace infobind
