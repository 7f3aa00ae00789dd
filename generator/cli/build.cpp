#include "generator/cli/build.h"

#include "generator/cli/command.h"
#include "generator/driver/family.h"

namespace infobind {

std::optional<std::string> run_build(const Options& options, Diagnostics& diagnostics) {
  AnalysisContext context;
  context.purpose = AnalysisContext::Purpose::Sources;
  if (!options.outputs.has_jars) context.missing_library = Severity::Warning;
  const std::deque<Analysis> family =
      analyse_family(options.inputs, std::move(context), diagnostics);
  if (family.empty() || has_failed(diagnostics, options.is_strict) ||
      !write_outputs(family, options.outputs, cache_for(options.inputs), diagnostics)) {
    return {};
  }
  return summary_of(family);
}

}  // namespace infobind
