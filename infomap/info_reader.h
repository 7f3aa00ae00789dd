#pragma once

#include <vector>

#include "infomap/info.h"
#include "infomap/json_node.h"

namespace infobind {

// Reads a "rules" list. A rule with an error is reported and left out.
std::vector<Info> read_rules(const JsonNode& rules, Diagnostics& diagnostics);

}  // namespace infobind
