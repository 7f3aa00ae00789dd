#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "generator/emit/files.h"

namespace infobind {

// The Maven repository in an output folder.
inline const std::string kMavenFolder = "maven/";

struct Coordinates {
  std::string group;
  std::string artifact;
  std::string version;
};

// Reads "GROUP:ARTIFACT:VERSION".
std::optional<Coordinates> parse_coordinates(const std::string& text);

// A class's package and name, as a snapshot, which build tools do not cache for good.
Coordinates coordinates_of_class(const std::string& qualified_name);

Coordinates runtime_coordinates();

// Something that a POM tells people, such as its "license".
using PomDetail = std::pair<std::string, std::string>;

// Reads "KEY=VALUE".
std::optional<PomDetail> parse_pom_detail(const std::string& text);

// Licences and developers add up. Of other details the last counts, and a name and a description
// must be among them.
std::string pom_text(const Coordinates& own, const std::vector<Coordinates>& dependencies,
                     const std::vector<PomDetail>& details);

// Lays out an artifact under kMavenFolder. Its files go by their endings, such as "-sources.jar".
Files maven_files(const Coordinates& coordinates, const Files& by_suffix);

}  // namespace infobind
