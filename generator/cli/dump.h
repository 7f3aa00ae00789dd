#pragma once

#include "generator/cli/options.h"

namespace infobind {

// Returns the model or the plan as text; nothing after an error.
std::optional<std::string> run_dump(const Options& options, Diagnostics& diagnostics);

}  // namespace infobind
