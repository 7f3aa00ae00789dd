#pragma once

#include "generator/cli/options.h"

namespace infobind {

// Describes the declarations that the last input names; nothing after an error.
std::optional<std::string> run_explain(const Options& options, Diagnostics& diagnostics);

}  // namespace infobind
