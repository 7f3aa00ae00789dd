#include "generator/cli/pipeline.h"

#include <fmt/core.h>

#include <ostream>

#include "generator/cli/analysis.h"
#include "generator/emit/source_text.h"
#include "generator/toolchain/compile.h"
#include "generator/toolchain/output_folder.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

void merge(Surroundings& into, Surroundings from) {
  into.headers.merge(from.headers);
  into.classes.by_name.merge(from.classes.by_name);
  into.classes.by_type.merge(from.classes.by_type);
  into.classes.sized.merge(from.classes.sized);
}

class Pipeline {
 public:
  Pipeline(const Options& options, Diagnostics& diagnostics)
      : options_(options), diagnostics_(diagnostics) {}

  // Returns the closing line, or nothing after an error.
  std::optional<std::string> run() {
    const std::optional<Job> job = job_for(options_, diagnostics_);
    if (!job) return {};
    quote_folders_ = job->quote_folders;
    if (!analyse_family(job->preset, diagnostics_) || has_failed()) return {};

    Files files;
    Files jars{{kRuntimeJar, std::string(embedded_file(kRuntimeJar))}};
    std::vector<fs::path> inputs;
    for (const Analysis& analysis : analyses_) {
      const Plan& plan = analysis.binding.plan;
      files = emit(plan);
      append(inputs, analysis.inputs);
      if (!options_.builds) continue;
      auto jar = build_jar(
          {plan, files, analysis.settings, analysis.libraries, analysis.hand_written, jars},
          diagnostics_);
      if (!jar) return {};
      jars[plan.classes.front().qualified_name + ".jar"] = std::move(*jar);
    }
    if (options_.builds) files.merge(jars);

    const Binding& binding = analyses_.back().binding;
    const std::string& name = binding.plan.classes.front().qualified_name;
    const fs::path report = fs::path(options_.output) / "report.json";
    files[report.filename()] = binding.report.to_json(name);
    if (!options_.depfile.empty()) write_file(options_.depfile, depfile_text(report, inputs));
    publish(options_.output, name, files);
    // Build tools judge the run by this file's age.
    if (!options_.depfile.empty()) fs::last_write_time(report, fs::file_time_type::clock::now());
    return fmt::format("{}: {}", name, binding.report.summary());
  }

  bool has_failed() const {
    return diagnostics_.has_errors() ||
           (options_.is_strict && diagnostics_.count(Severity::Warning) > 0);
  }

 private:
  // Parents come first, since a child's Java refers to their classes.
  std::optional<Surroundings> analyse_family(const Preset& preset, Diagnostics& diagnostics) {
    AnalysisContext context{
        quote_folders_, {}, options_.builds ? Severity::Error : Severity::Warning};
    for (const auto& parent : preset.parents) {
      if (!exports_.contains(parent.get())) {
        // A parent's warnings belong to its own runs.
        Diagnostics& problems = parent_problems_.emplace_back();
        exports_[parent.get()] = analyse_family(*parent, problems);
        for (const Diagnostic& problem : problems.all()) {
          if (problem.severity != Severity::Warning) diagnostics.add(problem);
        }
      }
      if (!exports_[parent.get()]) return {};
      merge(context.surroundings, *exports_[parent.get()]);
    }
    auto analysis = analyse(with_flags(preset, options_), std::move(context), diagnostics);
    if (!analysis) return {};
    return analyses_.emplace_back(std::move(*analysis)).binding.exports;
  }

  const Options& options_;
  Diagnostics& diagnostics_;
  std::vector<std::string> quote_folders_;
  std::deque<Diagnostics> parent_problems_;
  std::map<const Preset*, std::optional<Surroundings>> exports_;
  std::deque<Analysis> analyses_;
};

std::string counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace

int run_pipeline(const Options& options, std::ostream& out, std::ostream& errors) {
  Diagnostics diagnostics;
  std::optional<std::string> summary;
  try {
    summary = Pipeline(options, diagnostics).run();
  } catch (const Failure& failure) {
    diagnostics.error({}, failure.what());
  } catch (const fs::filesystem_error& failure) {
    diagnostics.error(
        {}, fmt::format("cannot use '{}': {}", failure.path1().string(), failure.code().message()));
  }
  for (const Diagnostic& diagnostic : diagnostics.all()) errors << to_string(diagnostic) << '\n';
  if (summary) {
    out << *summary << '\n';
    return 0;
  }
  errors << "infobind: "
         << (diagnostics.has_errors()
                 ? counted(diagnostics.count(Severity::Error), "error")
                 : counted(diagnostics.count(Severity::Warning), "warning") + " under --strict")
         << "; nothing was written\n";
  return 1;
}

}  // namespace infobind
