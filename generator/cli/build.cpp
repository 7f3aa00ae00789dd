#include "generator/cli/build.h"

#include <fmt/core.h>

#include "generator/cli/command.h"
#include "generator/driver/family.h"
#include "infomap/text.h"

namespace infobind {

std::optional<std::string> run_build(const Options& options, Diagnostics& diagnostics) {
  const std::vector<TargetTools> platforms = tools_for(options.inputs.platforms);
  std::vector<std::deque<Analysis>> families;
  std::vector<std::string> summaries;
  for (const TargetTools& tools : platforms) {
    AnalysisContext context;
    context.tools = tools;
    context.purpose = AnalysisContext::Purpose::Sources;
    if (!options.outputs.has_jars) context.missing_library = Severity::Warning;
    families.push_back(analyse_family(options.inputs, std::move(context), diagnostics));
    if (families.back().empty() || has_failed(diagnostics, options.is_strict)) {
      if (platforms.size() > 1)
        diagnostics.add({Severity::Note, {}, fmt::format("that was for {}", tools.target->name)});
      return {};
    }
    summaries.push_back(summary_of(families.back(), platforms.size() > 1));
  }
  Outputs outputs = options.outputs;
  outputs.is_strict = options.is_strict;
  if (!write_outputs(families, outputs, cache_for(options.inputs), diagnostics)) return {};
  return join(summaries, "\n");
}

}  // namespace infobind
