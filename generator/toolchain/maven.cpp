#include "generator/toolchain/maven.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include "generator/emit/source_text.h"
#include "generator/plan/java_types.h"
#include "generator/toolchain/process.h"
#include "generator/toolchain/scratch_folder.h"
#include "infomap/diagnostics.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

// Coordinates hold nothing that XML would have to escape.
std::string xml_of(const Coordinates& coordinates) {
  return fmt::format("<groupId>{}</groupId>\n<artifactId>{}</artifactId>\n<version>{}</version>",
                     coordinates.group, coordinates.artifact, coordinates.version);
}

// Maven warns of a file that has none.
Files checksums_of(const Files& files) {
  const ScratchFolder scratch;
  Files checksums;
  for (const auto& [path, contents] : files) {
    write_file(scratch / "file", contents);
    const Outcome sum = run({"sha1sum", "--zero", scratch / "file"});
    if (!sum.succeeded) throw Failure("sha1sum failed: " + sum.errors);
    checksums[path + ".sha1"] = sum.output.substr(0, sum.output.find(' '));
  }
  return checksums;
}

}  // namespace

std::optional<Coordinates> parse_coordinates(const std::string& text) {
  Coordinates read;
  if (!RE2::FullMatch(text, R"(([\w-]+(?:\.[\w-]+)*):(\w[\w.-]*):(\w[\w.+-]*))", &read.group,
                      &read.artifact, &read.version)) {
    return {};
  }
  return read;
}

Coordinates coordinates_of_class(const std::string& qualified_name) {
  std::string name = qualified_name;
  RE2::GlobalReplace(&name, R"([^\w.])", "_");
  return {contains(name, '.') ? qualifier_of(name) : name, simple_name(name), "1.0-SNAPSHOT"};
}

Coordinates runtime_coordinates() { return {"org.infobind", "infobind-runtime", INFOBIND_VERSION}; }

Files maven_files(const Artifact& artifact) {
  const Coordinates& own = artifact.coordinates;
  std::vector<std::string> dependencies;
  for (const Coordinates& dependency : artifact.dependencies) {
    dependencies.push_back("<dependency>\n" + indented(xml_of(dependency), 2) + "\n</dependency>");
  }
  const std::string stem = fmt::format("{0}{1}/{2}/{3}/{2}-{3}", kMavenFolder,
                                       replace_all(own.group, ".", "/"), own.artifact, own.version);
  Files files{{stem + ".jar", std::string(artifact.jar)}};
  files[stem + ".pom"] =
      render("pom", {{"coordinates", xml_of(own)}, {"dependencies", join(dependencies, "\n")}}) +
      "\n";
  if (!artifact.sources_jar.empty()) files[stem + "-sources.jar"] = artifact.sources_jar;
  files.merge(checksums_of(files));
  return files;
}

}  // namespace infobind
