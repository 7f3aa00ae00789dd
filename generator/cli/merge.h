#pragma once

#include "generator/cli/options.h"

namespace infobind {

// Runs `merge`, and returns the closing line.
std::optional<std::string> run_merge(const Options& options, Diagnostics& diagnostics);

}  // namespace infobind
