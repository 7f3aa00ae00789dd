#pragma once

#include <functional>
#include <optional>
#include <string>

#include "infomap/diagnostics.h"

namespace infobind {

// A command's work. It returns what to print, or nothing if it failed.
using Work = std::function<std::optional<std::string>(Diagnostics&)>;

// Does the work, prints its messages and its result, and returns the exit status. `writes` tells
// whether a success would have written files.
int run_command(const Work& work, bool writes);

bool has_failed(const Diagnostics& diagnostics, bool is_strict);

// "1 rule", "2 rules"
std::string counted(size_t count, std::string_view noun);

}  // namespace infobind
