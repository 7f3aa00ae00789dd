#pragma once

#include <optional>
#include <vector>

#include "generator/driver/generated.h"
#include "generator/toolchain/java_sources.h"
#include "generator/toolchain/libraries.h"
#include "generator/toolchain/project_flags.h"

namespace infobind {

// What the commands that look into a binding need.
struct Details {
  Binding binding;
  Model model;
};

// One preset, taken as far as its sources or its plan.
struct Analysis {
  BuildSettings settings;
  Libraries libraries{};
  std::vector<JavaSource> hand_written{};
  // Every file that the result depends on.
  std::vector<std::filesystem::path> inputs{};
  // It changes with all that the analysis read, and the second with what the compiler sees.
  std::string key{};
  std::string preprocessed_key{};
  Generated generated{};
  // Present for Purpose::Plan.
  std::optional<Details> details{};
};

// It changes with the headers alone.
std::string headers_key_of(const Analysis& analysis);

struct AnalysisContext {
  // Only the first two can come from the cache.
  enum class Purpose { Sources, Parent, Plan };

  TargetTools tools;
  Purpose purpose = Purpose::Plan;
  BuildCache cache;
  std::vector<std::string> quote_folders;
  Surroundings surroundings;
  // Those of the parents' analyses.
  std::vector<std::string> parent_keys;
  Severity missing_library = Severity::Error;
  ProjectSteps project;
  InfoMap::Observer observer;
};

// Goes on past errors for as long as it can find more. Absent if it could not reach a plan.
std::optional<Analysis> analyse(const Preset& preset, AnalysisContext context,
                                Diagnostics& diagnostics);

}  // namespace infobind
