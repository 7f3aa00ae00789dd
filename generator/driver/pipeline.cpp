#include "generator/driver/pipeline.h"

#include "generator/emit/emit.h"
#include "generator/emit/source_text.h"
#include "generator/report/report_json.h"
#include "generator/toolchain/compile.h"
#include "generator/toolchain/maven.h"
#include "generator/toolchain/modules.h"
#include "generator/toolchain/output_folder.h"
#include "generator/toolchain/progress.h"
#include "generator/toolchain/source_index.h"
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
    // Javadoc takes longer than all the rest, and serves only what is published.
    const bool has_javadoc = !outputs_.coordinates.empty();
    auto built = (outputs_.is_unpacked ? build_unpacked : build_jars)(
        {analysis.binding.plan, sources, analysis.settings, analysis.libraries,
         analysis.hand_written, jars_, modules_, has_javadoc},
        diagnostics_);
    if (!built) return false;
    if (outputs_.is_unpacked) {
      others_.merge(*built);
    } else {
      jars_[file] = built->at(".jar");
      modules_.insert(name);
      add_artifact(name, is_parent, std::move(*built));
    }
    return true;
  }

  void move_into(Files& files) {
    if (!outputs_.is_unpacked) {
      const std::string pom(embedded_file("infobind-runtime.pom"));
      files.merge(
          maven_files(runtime_coordinates(), {{".jar", jars_[kRuntimeJar]}, {".pom", pom}}));
    }
    files.merge(jars_);
    files.merge(others_);
  }

 private:
  void add_artifact(const std::string& name, bool is_parent, Files by_suffix) {
    Coordinates coordinates = coordinates_of_class(name);
    if (const auto chosen = parse_coordinates(outputs_.coordinates)) {
      coordinates.version = chosen->version;
      if (!is_parent) coordinates = *chosen;
    }
    std::vector<PomDetail> details{{"name", name},
                                   {"description", "The Java binding " + name + " of native code"}};
    for (const std::string& text : outputs_.pom_details) {
      PomDetail detail = parse_pom_detail(text).value();
      if (!is_parent || (detail.first != "name" && detail.first != "description"))
        details.push_back(std::move(detail));
    }
    by_suffix[".pom"] = pom_text(coordinates, dependencies_, details);
    others_.merge(maven_files(coordinates, by_suffix));
    dependencies_.push_back(coordinates);
  }

  const Outputs& outputs_;
  Diagnostics& diagnostics_;
  Files jars_;
  Files others_;
  std::set<std::string> modules_{kRuntimeModule};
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
  if (!outputs.index_folder.empty()) {
    const Files index =
        source_index(outputs.folder, files, family.back().hand_written, family.back().settings);
    for (const auto& [file, text] : index) write_file(fs::path(outputs.index_folder) / file, text);
  }
  if (!outputs.stamp.empty()) write_file(stamp, "");
  if (!outputs.depfile.empty()) fs::last_write_time(stamp, fs::file_time_type::clock::now());
  return true;
}

}  // namespace infobind
