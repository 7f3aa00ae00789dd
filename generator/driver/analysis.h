#pragma once

#include <optional>
#include <vector>

#include "generator/bind/binder.h"
#include "generator/toolchain/java_sources.h"
#include "generator/toolchain/libraries.h"
#include "generator/toolchain/project_flags.h"

namespace infobind {

// One preset, taken as far as its binding plan.
struct Analysis {
  BuildSettings settings;
  Libraries libraries;
  std::vector<JavaSource> hand_written;
  Binding binding;
  // Every file that the result depends on.
  std::vector<std::filesystem::path> inputs;
  Model model;
};

// That of its global class.
inline const std::string& name_of(const Analysis& analysis) {
  return analysis.binding.plan.classes.front().qualified_name;
}

// "org.example.Zlib: 12 bound, 1 skipped, 0 rules unused"
inline std::string summary_of(const Analysis& analysis) {
  return name_of(analysis) + ": " + analysis.binding.report.summary();
}

struct AnalysisContext {
  std::vector<std::string> quote_folders;
  Surroundings surroundings;
  Severity missing_library = Severity::Error;
  ProjectSteps project;
  InfoMap::Observer observer;
};

// Goes on past errors for as long as it can find more. Absent if it could not reach a plan.
std::optional<Analysis> analyse(const Preset& preset, AnalysisContext context,
                                Diagnostics& diagnostics);

}  // namespace infobind
