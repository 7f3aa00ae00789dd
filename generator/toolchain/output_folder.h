#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "generator/emit/emit.h"

namespace infobind {

// Puts `files` in `folder`, rewriting only those that changed, and removes what an earlier run for
// the same `owner` wrote and this one does not. A list in the folder records what Infobind wrote;
// any other file is neither replaced nor removed. Throws a Failure before changing anything.
void publish(const std::filesystem::path& folder, const std::string& owner, const Files& files);

// In Makefile syntax.
std::string depfile_text(const std::filesystem::path& target,
                         const std::vector<std::filesystem::path>& inputs);

}  // namespace infobind
