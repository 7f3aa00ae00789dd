#pragma once

#include "generator/toolchain/project_flags.h"

namespace infobind {

// The entry of a compile_commands.json, or of the one in a folder, that best fits the headers: a
// source named like one of them, then one that includes one, then one that can find one. Throws a
// Failure if none does. `file` becomes the file that was read.
BuildStep find_compile_step(std::filesystem::path& file, const std::vector<Setting>& headers);

}  // namespace infobind
