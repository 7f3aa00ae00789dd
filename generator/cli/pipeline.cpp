#include "generator/cli/pipeline.h"

#include <fmt/core.h>

#include "generator/cli/command.h"
#include "generator/cli/family.h"
#include "generator/emit/source_text.h"
#include "generator/toolchain/compile.h"
#include "generator/toolchain/maven.h"
#include "generator/toolchain/output_folder.h"
#include "generator/toolchain/progress.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

// Builds the bindings of a family in turn. Each depends on all before it.
class Packager {
 public:
  Packager(const Options& options, Diagnostics& diagnostics)
      : options_(options), diagnostics_(diagnostics) {
    jars_[kRuntimeJar] = embedded_file(kRuntimeJar);
  }

  bool add(const Analysis& analysis, const Files& sources, bool is_parent) {
    const std::string& name = name_of(analysis);
    const std::string file =
        (is_parent || options_.jar_name.empty() ? name : options_.jar_name) + ".jar";
    if (jars_.contains(file)) throw Failure("two jars would be named '" + file + "'");
    auto built = build_jars({analysis.binding.plan, sources, analysis.settings, analysis.libraries,
                             analysis.hand_written, jars_},
                            diagnostics_);
    if (!built) return false;
    Coordinates coordinates = coordinates_of_class(name);
    if (const auto chosen = parse_coordinates(options_.coordinates)) {
      coordinates.version = chosen->version;
      if (!is_parent) coordinates = *chosen;
    }
    repository_.merge(maven_files({coordinates, dependencies_, built->classes, built->sources}));
    dependencies_.push_back(coordinates);
    jars_[file] = std::move(built->classes);
    return true;
  }

  void move_into(Files& files) {
    files.merge(maven_files({runtime_coordinates(), {}, jars_[kRuntimeJar], ""}));
    files.merge(jars_);
    files.merge(repository_);
  }

 private:
  const Options& options_;
  Diagnostics& diagnostics_;
  Files jars_;
  Files repository_;
  std::vector<Coordinates> dependencies_{runtime_coordinates()};
};

}  // namespace

std::optional<std::string> run_pipeline(const Options& options, Diagnostics& diagnostics) {
  AnalysisContext context;
  if (!options.builds) context.missing_library = Severity::Warning;
  const std::deque<Analysis> family = analyse_family(options, std::move(context), diagnostics);
  if (family.empty() || has_failed(diagnostics, options.is_strict)) return {};

  Files files;
  Packager packager(options, diagnostics);
  std::vector<fs::path> inputs(options.cmake.watched.begin(), options.cmake.watched.end());
  for (const Analysis& analysis : family) {
    show_progress("Writing the sources of " + name_of(analysis));
    files = emit(analysis.binding.plan);
    append(inputs, analysis.inputs);
    if (options.builds && !packager.add(analysis, files, &analysis != &family.back())) return {};
  }
  if (options.builds) packager.move_into(files);

  const std::string& name = name_of(family.back());
  const Report& report = family.back().binding.report;
  files["report.json"] = report.to_json(name);
  // Build tools judge the run by this file's age.
  const fs::path stamp = options.cmake.stamp.empty() ? fs::path(options.output) / "report.json"
                                                     : fs::path(options.cmake.stamp);
  if (!options.depfile.empty()) write_file(options.depfile, depfile_text(stamp, inputs));
  publish(options.output, name, files);
  if (!options.cmake.stamp.empty()) write_file(stamp, "");
  if (!options.depfile.empty()) fs::last_write_time(stamp, fs::file_time_type::clock::now());
  return fmt::format("{}: {}", name, report.summary());
}

}  // namespace infobind
