#include "generator/cli/family.h"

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
  Family(const Options& options, AnalysisContext start)
      : options_(options), start_(std::move(start)) {}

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
    auto analysis = analyse(with_flags(preset, options_), std::move(context), diagnostics);
    if (!analysis) return {};
    return analyses.emplace_back(std::move(*analysis)).binding.exports;
  }

  std::deque<Analysis> analyses;

 private:
  const Options& options_;
  AnalysisContext start_;
  std::map<const Preset*, std::optional<Surroundings>> exports_;
};

// cmake/InfobindAddBindings.cmake has an empty library built the way that glue should be.
ProjectSteps steps_of_probe(const CMakeOptions& cmake) {
  ProjectSteps steps{read_recorded_step(cmake.probe_object), read_recorded_step(cmake.probe)};
  std::erase_if(steps.link.command, [&](const std::string& word) {
    return word.ends_with(".o") &&
           identity_of(steps.link.directory / word) == identity_of(cmake.probe_object);
  });
  return steps;
}

}  // namespace

std::deque<Analysis> analyse_family(const Options& options, AnalysisContext context,
                                    Diagnostics& diagnostics) {
  const std::optional<Job> job = job_for(options, diagnostics);
  if (!job) return {};
  context.quote_folders = job->quote_folders;
  fs::path database = options.compile_database;
  if (!options.cmake.probe.empty()) context.project = steps_of_probe(options.cmake);
  if (!database.empty()) {
    context.project.compile = find_compile_step(database, job->preset.platform.include);
  }
  Family family(options, std::move(context));
  if (!family.add(job->preset, diagnostics)) return {};
  if (!database.empty()) family.analyses.back().inputs.push_back(database);
  return std::move(family.analyses);
}

}  // namespace infobind
