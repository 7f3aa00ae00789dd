#include "generator/driver/pipeline.h"

#include "generator/driver/culprits.h"
#include "generator/emit/source_text.h"
#include "generator/toolchain/compile.h"
#include "generator/toolchain/maven.h"
#include "generator/toolchain/modules.h"
#include "generator/toolchain/output_folder.h"
#include "generator/toolchain/source_index.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

// Builds the bindings of a family in turn. Each depends on all before it.
class Packager {
 public:
  Packager(const Outputs& outputs, const BuildCache& cache, Diagnostics& diagnostics)
      : outputs_(outputs), cache_(cache), diagnostics_(diagnostics) {
    jars_[kRuntimeJar] = embedded_file(kRuntimeJar);
  }

  bool add(const Analysis& analysis, bool is_parent) {
    const Generated& generated = analysis.generated;
    const std::string& name = generated.name;
    const std::string file =
        (is_parent || outputs_.jar_name.empty() ? name : outputs_.jar_name) + ".jar";
    if (jars_.contains(file)) throw Failure("two jars would be named '" + file + "'");
    // Javadoc takes longer than all the rest, and serves only what is published.
    const bool has_javadoc = !outputs_.coordinates.empty();
    auto built = (outputs_.is_unpacked ? build_unpacked : build_jars)(
        {name, generated.library, generated.language, generated.sources, analysis.settings,
         analysis.libraries, analysis.hand_written, jars_, modules_, has_javadoc, cache_,
         generated.headers, headers_key_of(analysis)},
        diagnostics_);
    if (!built) {
      name_culprits(generated, diagnostics_);
      return false;
    }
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
  const BuildCache& cache_;
  Diagnostics& diagnostics_;
  Files jars_;
  Files others_;
  std::set<std::string> modules_{kRuntimeModule};
  std::vector<Coordinates> dependencies_{runtime_coordinates()};
};

}  // namespace

bool write_outputs(const std::deque<Analysis>& family, const Outputs& outputs,
                   const BuildCache& cache, Diagnostics& diagnostics) {
  Files files = family.back().generated.sources;
  Packager packager(outputs, cache, diagnostics);
  std::vector<fs::path> inputs(outputs.watched.begin(), outputs.watched.end());
  for (const Analysis& analysis : family) {
    const bool is_parent = &analysis != &family.back();
    if (is_parent)
      files["reports/" + analysis.generated.name + ".json"] =
          analysis.generated.sources.at("report.json");
    append(inputs, analysis.inputs);
    if (outputs.has_jars && !packager.add(analysis, is_parent)) return false;
  }
  if (outputs.has_jars) packager.move_into(files);

  // Build tools judge the run by this file's age.
  const fs::path stamp =
      outputs.stamp.empty() ? fs::path(outputs.folder) / "report.json" : fs::path(outputs.stamp);
  if (!outputs.depfile.empty()) write_file(outputs.depfile, depfile_text(stamp, inputs));
  publish(outputs.folder, family.back().generated.name, files);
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
