#pragma once

#include "generator/cli/options.h"

namespace infobind {

// Runs `generate` or `build`, and returns the closing line. Output is written only on success.
std::optional<std::string> run_pipeline(const Options& options, Diagnostics& diagnostics);

}  // namespace infobind
