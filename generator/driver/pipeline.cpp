#include "generator/driver/pipeline.h"

#include <fmt/core.h>

#include "generator/driver/culprits.h"
#include "generator/emit/source_text.h"
#include "generator/toolchain/compile.h"
#include "generator/toolchain/java_unifier.h"
#include "generator/toolchain/maven.h"
#include "generator/toolchain/modules.h"
#include "generator/toolchain/output_folder.h"
#include "generator/toolchain/source_index.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

// One preset on each platform.
using Variants = std::vector<const Analysis*>;

bool is_java_source(const Files::value_type& file) { return file.first.starts_with("java/"); }

Files java_of(const Variants& variants) {
  std::vector<JavaVariant> all;
  for (const Analysis* analysis : variants) {
    Files& java =
        all.emplace_back(JavaVariant{{std::string(analysis->settings.target->name)}, {}}).sources;
    std::ranges::copy_if(analysis->generated.sources, std::inserter(java, java.end()),
                         is_java_source);
  }
  return unify_java(std::move(all));
}

GlueInputs glue_of(const Analysis& analysis, const BuildCache& cache) {
  const Target& target = *analysis.settings.target;
  // A jar has the names of its files as plain text.
  if (embedded_file(kRuntimeJar).find(fmt::format("/{}/org.infobind/", target.name)) ==
      std::string::npos) {
    throw Failure(
        fmt::format("this Infobind has no runtime for {}; install {} and build Infobind again",
                    target.name, target.package));
  }
  const Generated& generated = analysis.generated;
  return {generated.library, generated.language,      generated.sources,
          analysis.settings, analysis.libraries,      cache,
          generated.headers, headers_key_of(analysis)};
}

// The first platform's are at the top, and each other's in a folder of its own.
void add_sources(const Variants& variants, bool is_parent, Files& files) {
  for (const Analysis* analysis : variants) {
    const Generated& generated = analysis->generated;
    const std::string folder = analysis == variants.front()
                                   ? ""
                                   : fmt::format("platforms/{}/", analysis->settings.target->name);
    if (is_parent) {
      files[folder + "reports/" + generated.name + ".json"] = generated.sources.at("report.json");
      continue;
    }
    for (const auto& source : generated.sources) {
      if (!is_java_source(source)) files[folder + source.first] = source.second;
    }
  }
}

// Builds the bindings of a family in turn. Each depends on all before it.
class Packager {
 public:
  Packager(const Outputs& outputs, const BuildCache& cache, Diagnostics& diagnostics)
      : outputs_(outputs), cache_(cache), diagnostics_(diagnostics) {
    jars_[kRuntimeJar] = embedded_file(kRuntimeJar);
  }

  bool add(const Variants& variants, const Files& java, bool is_parent) {
    const Analysis& first = *variants.front();
    const std::string& name = first.generated.name;
    const std::string file =
        (is_parent || outputs_.jar_name.empty() ? name : outputs_.jar_name) + ".jar";
    if (jars_.contains(file)) throw Failure("two jars would be named '" + file + "'");
    // Javadoc takes longer than all the rest, and serves only what is published.
    const bool has_javadoc = !outputs_.coordinates.empty();
    std::vector<GlueInputs> glues;
    for (const Analysis* analysis : variants) glues.push_back(glue_of(*analysis, cache_));
    auto built = (outputs_.is_unpacked ? build_unpacked : build_jars)(
        {name, java, first.hand_written, std::move(glues), jars_, modules_, has_javadoc, cache_},
        diagnostics_);
    if (!built) {
      // With more platforms, a line's number does not tell whose line it is.
      if (variants.size() == 1) name_culprits(first.generated, diagnostics_);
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

bool write_outputs(const std::vector<std::deque<Analysis>>& families, const Outputs& outputs,
                   const BuildCache& cache, Diagnostics& diagnostics) {
  const std::deque<Analysis>& family = families.front();
  Files files;
  Packager packager(outputs, cache, diagnostics);
  std::vector<fs::path> inputs(outputs.watched.begin(), outputs.watched.end());
  for (size_t i = 0; i < family.size(); ++i) {
    const bool is_parent = i + 1 < family.size();
    Variants variants;
    for (const std::deque<Analysis>& of_platform : families) {
      variants.push_back(&of_platform[i]);
      append(inputs, of_platform[i].inputs);
    }
    add_sources(variants, is_parent, files);
    if (is_parent && !outputs.has_jars) continue;
    Files java = java_of(variants);
    if (outputs.has_jars && !packager.add(variants, java, is_parent)) return false;
    if (!is_parent) files.merge(java);
  }
  if (outputs.is_strict && diagnostics.count(Severity::Warning) > 0) return false;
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
