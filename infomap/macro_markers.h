#pragma once

#include <string>
#include <vector>

#include "infomap/info_map.h"

// A cppText may expand to words that are no C++, and that rules turn into annotations:
// "#define OLD deprecated", with a rule that gives "deprecated" the annotation @Deprecated.
namespace infobind {

struct MarkedDefinition {
  // The cppText without its markers, which the parser can read.
  std::string text;
  std::vector<const Info*> markers;
};

MarkedDefinition split_markers(const std::string& cpp_text, InfoMap& map);

}  // namespace infobind
