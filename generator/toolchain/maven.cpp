#include "generator/toolchain/maven.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include "generator/emit/source_text.h"
#include "generator/plan/java_types.h"
#include "generator/toolchain/process.h"
#include "generator/toolchain/scratch_folder.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

const std::string kSnapshot = "SNAPSHOT";

// Coordinates hold nothing that XML would have to escape.
std::string xml_of(const Coordinates& coordinates) {
  return fmt::format("<groupId>{}</groupId>\n<artifactId>{}</artifactId>\n<version>{}</version>",
                     coordinates.group, coordinates.artifact, coordinates.version);
}

// Maven warns of a file that has none, and public repositories ask for both kinds.
Files checksums_of(const Files& files) {
  const ScratchFolder scratch;
  Command copies;
  for (const auto& file : files) {
    copies.push_back(scratch / std::to_string(copies.size()));
    write_file(copies.back(), file.second);
  }
  Files checksums;
  for (const std::string kind : {"md5", "sha1"}) {
    const Command lines = split(output_of(Command{kind + "sum", "--zero"} + copies), '\0');
    size_t index = 0;
    for (const auto& file : files) {
      const std::string& line = lines.at(index++);
      checksums[file.first + "." + kind] = line.substr(0, line.find(' '));
    }
  }
  return checksums;
}

// Maven fetches a snapshot again only under a new name. The time in that name is fixed and its
// build number comes from the contents, so that equal inputs still give equal files.
std::string build_number_of(const Files& by_suffix) {
  std::string hashes;
  for (const auto& file : by_suffix) hashes += content_hash(file.second);
  constexpr size_t kDigitsInAnInt = 7;
  return std::to_string(1 + std::stol(content_hash(hashes).substr(0, kDigitsInAnInt), nullptr, 16));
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

std::optional<PomDetail> parse_pom_detail(const std::string& text) {
  PomDetail detail;
  if (!RE2::FullMatch(text, "(?s)(name|description|url|license|developer|scm)=(.+)", &detail.first,
                      &detail.second)) {
    return {};
  }
  return detail;
}

std::string pom_text(const Coordinates& own, const std::vector<Coordinates>& dependencies,
                     const std::vector<PomDetail>& details) {
  std::map<std::string, std::string> values{{"coordinates", xml_of(own)}};
  for (const char* key : {"url", "scm", "license", "developer"}) values[key] = "";
  for (const auto& [key, text] : details) {
    const std::string escaped =
        replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
    if (key == "license" || key == "developer") {
      values[key] += fmt::format("{0}<{1}><name>{2}</name></{1}>", values[key].empty() ? "" : "\n",
                                 key, escaped);
    } else {
      values[key] = escaped;
    }
  }
  std::vector<std::string> elements;
  for (const Coordinates& dependency : dependencies) {
    elements.push_back("<dependency>\n" + indented(xml_of(dependency), 2) + "\n</dependency>");
  }
  values["dependencies"] = join(elements, "\n");
  return render("pom", values) + "\n";
}

Files maven_files(const Coordinates& coordinates, const Files& by_suffix) {
  const auto& [group, artifact, version] = coordinates;
  const std::string folder =
      fmt::format("{}{}/{}/{}/", kMavenFolder, replace_all(group, ".", "/"), artifact, version);
  Files files;
  std::vector<std::string> versions{version};
  if (version.ends_with(kSnapshot)) {
    const std::string timestamp = "20000101.000000";
    const std::string build = build_number_of(by_suffix);
    versions.push_back(version.substr(0, version.size() - kSnapshot.size()) + timestamp + "-" +
                       build);
    files[folder + "maven-metadata.xml"] =
        render("maven_snapshot",
               {{"coordinates", xml_of(coordinates)}, {"timestamp", timestamp}, {"build", build}}) +
        "\n";
  }
  for (const std::string& name : versions) {
    for (const auto& [suffix, contents] : by_suffix) {
      files[fmt::format("{}{}-{}{}", folder, artifact, name, suffix)] = contents;
    }
  }
  files.merge(checksums_of(files));
  return files;
}

}  // namespace infobind
