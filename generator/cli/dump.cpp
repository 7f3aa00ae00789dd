#include "generator/cli/dump.h"

#include "generator/driver/family.h"
#include "generator/dump/model_dump.h"
#include "generator/dump/plan_dump.h"
#include "infomap/text.h"

namespace infobind {

std::optional<std::string> run_dump(const Options& options, Diagnostics& diagnostics) {
  AnalysisContext context;
  context.missing_library = Severity::Warning;
  const std::deque<Analysis> family =
      inspect_family(options.inputs, std::move(context), diagnostics);
  if (family.empty() || diagnostics.has_errors()) return {};
  const Details& details = *family.back().details;
  return std::string(
      trim(options.stage == "model" ? dump_model(details.model) : dump_plan(details.binding.plan)));
}

}  // namespace infobind
