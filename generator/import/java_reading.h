#pragma once

#include <vector>

#include "generator/toolchain/build_cache.h"
#include "generator/toolchain/java_sources.h"
#include "infomap/written_java.h"

namespace infobind {

// Has javac parse the javaText of the rules, and the sources. Where there is no such Java, or the
// cache knows it, no JVM starts. Absent if a source has an error.
std::optional<WrittenJava> read_written_java(const InfoMap& rules,
                                             const std::vector<JavaSource>& sources,
                                             std::string_view platform, const BuildCache& cache,
                                             Diagnostics& diagnostics);

}  // namespace infobind
