#pragma once

#include "generator/emit/files.h"
#include "generator/toolchain/java_sources.h"
#include "generator/toolchain/settings.h"

namespace infobind {

// CMake must know the names of sources before they are generated. These files have fixed names, and
// stand for those in `folder`: glue.c, glue.cpp and jni.c include them, and java.txt lists them.
// glue.c.flags and glue.cpp.flags are response files, with what the preset adds to the compiler.
Files source_index(const std::filesystem::path& folder, const Files& sources,
                   const std::vector<JavaSource>& hand_written, const BuildSettings& settings);

}  // namespace infobind
