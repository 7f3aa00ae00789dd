#include "generator/driver/family.h"

#include "generator/toolchain/compile_database.h"
#include "generator/toolchain/progress.h"
#include "infomap/text.h"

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
  return {read_recorded_step(inputs.probe_object),
          inputs.probe.empty() ? BuildStep{} : read_recorded_step(inputs.probe),
          inputs.probe_object};
}

}  // namespace

std::deque<Analysis> analyse_family(const Inputs& inputs, AnalysisContext context,
                                    Diagnostics& diagnostics) {
  const std::optional<Job> job = job_for(inputs, diagnostics);
  if (!job) return {};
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
  if (!family.add(job->preset, diagnostics)) return {};
  append(family.analyses.back().inputs, flag_files);
  return std::move(family.analyses);
}

}  // namespace infobind
