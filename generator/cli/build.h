#pragma once

#include "generator/cli/options.h"

namespace infobind {

// Runs `generate` or `build`, and returns the closing line; nothing after an error.
std::optional<std::string> run_build(const Options& options, Diagnostics& diagnostics);

}  // namespace infobind
