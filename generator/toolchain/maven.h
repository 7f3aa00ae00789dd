#pragma once

#include <optional>
#include <string>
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

struct Artifact {
  Coordinates coordinates;
  std::vector<Coordinates> dependencies;
  std::string_view jar;
  // Empty if there is none.
  std::string_view sources_jar;
};

// The artifact's jars and its POM, under kMavenFolder.
Files maven_files(const Artifact& artifact);

}  // namespace infobind
