#pragma once

#include <iosfwd>

#include "generator/cli/options.h"

namespace infobind {

// Runs `generate` or `build`, and returns the exit status. Output is written only on success.
int run_pipeline(const Options& options, std::ostream& out, std::ostream& errors);

}  // namespace infobind
