#pragma once

#include "generator/cli/options.h"

// The commands that write a preset. Each returns its closing line, or nothing after an error.
namespace infobind {

std::optional<std::string> run_init(const Options& options, Diagnostics& diagnostics);

std::optional<std::string> run_import(const Options& options, Diagnostics& diagnostics);

}  // namespace infobind
