#include "generator/driver/pipeline.h"

#include "generator/emit/emit.h"
#include "generator/emit/source_text.h"
#include "generator/report/report_json.h"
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
  Packager(const Outputs& outputs, Diagnostics& diagnostics)
      : outputs_(outputs), diagnostics_(diagnostics) {
    jars_[kRuntimeJar] = embedded_file(kRuntimeJar);
  }

  bool add(const Analysis& analysis, const Files& sources, bool is_parent) {
    const std::string& name = name_of(analysis);
    const std::string file =
        (is_parent || outputs_.jar_name.empty() ? name : outputs_.jar_name) + ".jar";
    if (jars_.contains(file)) throw Failure("two jars would be named '" + file + "'");
    auto built = build_jars({analysis.binding.plan, sources, analysis.settings, analysis.libraries,
                             analysis.hand_written, jars_},
                            diagnostics_);
    if (!built) return false;
    Coordinates coordinates = coordinates_of_class(name);
    if (const auto chosen = parse_coordinates(outputs_.coordinates)) {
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
  const Outputs& outputs_;
  Diagnostics& diagnostics_;
  Files jars_;
  Files repository_;
  std::vector<Coordinates> dependencies_{runtime_coordinates()};
};

}  // namespace

bool write_outputs(const std::deque<Analysis>& family, const Outputs& outputs,
                   Diagnostics& diagnostics) {
  Files files;
  Packager packager(outputs, diagnostics);
  std::vector<fs::path> inputs(outputs.watched.begin(), outputs.watched.end());
  for (const Analysis& analysis : family) {
    show_progress("Writing the sources of " + name_of(analysis));
    files = emit(analysis.binding.plan);
    append(inputs, analysis.inputs);
    if (outputs.has_jars && !packager.add(analysis, files, &analysis != &family.back()))
      return false;
  }
  if (outputs.has_jars) packager.move_into(files);

  const std::string& name = name_of(family.back());
  const Report& report = family.back().binding.report;
  files["report.json"] = report_json(report, name);
  // Build tools judge the run by this file's age.
  const fs::path stamp =
      outputs.stamp.empty() ? fs::path(outputs.folder) / "report.json" : fs::path(outputs.stamp);
  if (!outputs.depfile.empty()) write_file(outputs.depfile, depfile_text(stamp, inputs));
  publish(outputs.folder, name, files);
  if (!outputs.stamp.empty()) write_file(stamp, "");
  if (!outputs.depfile.empty()) fs::last_write_time(stamp, fs::file_time_type::clock::now());
  return true;
}

}  // namespace infobind
