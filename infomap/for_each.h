#pragma once

#include <vector>

#include "infomap/json_node.h"

namespace infobind {

inline constexpr size_t kMaxRules = 200'000;

// Replaces each {"forEach": ..., "rules": ...} in a list of rules by a copy of its rules for every
// combination of its variables.
std::vector<JsonNode> expand_for_each(const JsonNode& rules, Diagnostics& diagnostics);

}  // namespace infobind
