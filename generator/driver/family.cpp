#include "generator/driver/family.h"

#include <fmt/core.h>

#include "generator/toolchain/compile_database.h"
#include "generator/toolchain/progress.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

void merge(Surroundings& into, Surroundings from) {
  into.headers.merge(from.headers);
  into.harmful_conditions.merge(from.harmful_conditions);
  into.classes.merge(std::move(from.classes));
}

class Family {
 public:
  Family(const Inputs& inputs, AnalysisContext start) : inputs_(inputs), start_(std::move(start)) {}

  // Null if it did not reach a plan.
  const Analysis* add(const Preset& preset, bool is_parent, Diagnostics& diagnostics) {
    AnalysisContext context = start_;
    // An observer must see the rules being applied.
    if (is_parent && !context.observer) context.purpose = AnalysisContext::Purpose::Parent;
    for (const auto& parent : preset.parents) {
      if (!parents_.contains(parent.get())) {
        // A parent's warnings belong to its own runs.
        Diagnostics problems;
        parents_[parent.get()] = add(*parent, true, problems);
        for (const Diagnostic& problem : problems.all()) {
          if (problem.severity != Severity::Warning) diagnostics.add(problem);
        }
      }
      const Analysis* above = parents_[parent.get()];
      if (above == nullptr) return nullptr;
      merge(context.surroundings, above->generated.exports);
      context.parent_keys.push_back(above->key);
    }
    show_progress("Reading the headers");
    auto analysis = analyse(with_flags(preset, inputs_), std::move(context), diagnostics);
    return analysis ? &analyses.emplace_back(std::move(*analysis)) : nullptr;
  }

  std::deque<Analysis> analyses;

 private:
  const Inputs& inputs_;
  AnalysisContext start_;
  std::map<const Preset*, const Analysis*> parents_;
};

// cmake/InfobindAddBindings.cmake has an empty library built the way that glue should be.
ProjectSteps steps_of_probe(const Inputs& inputs) {
  return {read_recorded_step(inputs.probe_object),
          inputs.probe.empty() ? BuildStep{} : read_recorded_step(inputs.probe),
          inputs.probe_object};
}

}  // namespace

std::string summary_of(const std::deque<Analysis>& family, bool names_platform) {
  std::vector<std::string> lines;
  for (const Analysis& analysis : family) {
    const std::string platform =
        names_platform ? fmt::format(" on {}", analysis.settings.target->name) : "";
    lines.push_back(analysis.generated.name + platform + ": " + analysis.generated.summary);
    const auto warnings = std::ranges::count(analysis.generated.diagnostics, Severity::Warning,
                                             &Diagnostic::severity);
    if (&analysis != &family.back() && warnings > 0)
      lines.back() += fmt::format("; checking this parent shows its warnings ({})", warnings);
  }
  return join(lines, "\n");
}

std::deque<Analysis> analyse_family(const Inputs& inputs, AnalysisContext context,
                                    Diagnostics& diagnostics) {
  const std::optional<Job> job = job_for(inputs, *context.tools.target, diagnostics);
  if (!job) return {};
  context.cache = cache_for(inputs);
  context.quote_folders = job->quote_folders;
  fs::path database = inputs.compile_database;
  if (!inputs.probe_object.empty()) context.project = steps_of_probe(inputs);
  std::vector<fs::path> flag_files;
  if (!database.empty()) {
    context.project.compile = find_compile_step(database, job->preset.platform.include);
    flag_files = response_files_of(context.project.compile);
    flag_files.push_back(database);
  }
  Family family(inputs, std::move(context));
  if (family.add(job->preset, false, diagnostics) == nullptr) return {};
  append(family.analyses.back().inputs, flag_files);
  return std::move(family.analyses);
}

std::deque<Analysis> inspect_family(const Inputs& inputs, AnalysisContext context,
                                    Diagnostics& diagnostics) {
  context.tools = tools_for(inputs.platforms).front();
  return analyse_family(inputs, std::move(context), diagnostics);
}

}  // namespace infobind
