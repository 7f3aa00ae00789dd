#include "generator/driver/family.h"

#include "generator/toolchain/compile_database.h"
#include "generator/toolchain/progress.h"
#include "infomap/files.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

void merge(Surroundings& into, Surroundings from) {
  into.headers.merge(from.headers);
  into.classes.merge(std::move(from.classes));
}

class Family {
 public:
  Family(const Inputs& inputs, AnalysisContext start) : inputs_(inputs), start_(std::move(start)) {}

  std::optional<Surroundings> add(const Preset& preset, Diagnostics& diagnostics) {
    AnalysisContext context = start_;
    for (const auto& parent : preset.parents) {
      if (!exports_.contains(parent.get())) {
        // A parent's warnings belong to its own runs.
        Diagnostics problems;
        exports_[parent.get()] = add(*parent, problems);
        for (const Diagnostic& problem : problems.all()) {
          if (problem.severity != Severity::Warning) diagnostics.add(problem);
        }
      }
      if (!exports_[parent.get()]) return {};
      merge(context.surroundings, *exports_[parent.get()]);
    }
    show_progress("Reading the headers");
    auto analysis = analyse(with_flags(preset, inputs_), std::move(context), diagnostics);
    if (!analysis) return {};
    return analyses.emplace_back(std::move(*analysis)).binding.exports;
  }

  std::deque<Analysis> analyses;

 private:
  const Inputs& inputs_;
  AnalysisContext start_;
  std::map<const Preset*, std::optional<Surroundings>> exports_;
};

// cmake/InfobindAddBindings.cmake has an empty library built the way that glue should be.
ProjectSteps steps_of_probe(const Inputs& inputs) {
  ProjectSteps steps{read_recorded_step(inputs.probe_object), read_recorded_step(inputs.probe)};
  std::erase_if(steps.link.command, [&](const std::string& word) {
    return word.ends_with(".o") &&
           identity_of(steps.link.directory / word) == identity_of(inputs.probe_object);
  });
  return steps;
}

}  // namespace

std::deque<Analysis> analyse_family(const Inputs& inputs, AnalysisContext context,
                                    Diagnostics& diagnostics) {
  const std::optional<Job> job = job_for(inputs, diagnostics);
  if (!job) return {};
  context.quote_folders = job->quote_folders;
  fs::path database = inputs.compile_database;
  if (!inputs.probe.empty()) context.project = steps_of_probe(inputs);
  if (!database.empty()) {
    context.project.compile = find_compile_step(database, job->preset.platform.include);
  }
  Family family(inputs, std::move(context));
  if (!family.add(job->preset, diagnostics)) return {};
  if (!database.empty()) family.analyses.back().inputs.push_back(database);
  return std::move(family.analyses);
}

}  // namespace infobind
