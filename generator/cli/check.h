#pragma once

#include "generator/cli/options.h"

namespace infobind {

// Prints the skipped declarations by cause, and returns the closing line; nothing after an error.
std::optional<std::string> run_check(const Options& options, Diagnostics& diagnostics);

}  // namespace infobind
