#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "generator/emit/files.h"

namespace infobind {

// Puts `files` in `folder`, rewriting only those that changed, and removes what an earlier run for
// the same `owner` wrote and this one does not. A list in the folder records what Infobind wrote;
// any other file is neither replaced nor removed. Throws a Failure before changing anything.
void publish(const std::filesystem::path& folder, const std::string& owner, const Files& files);

// Writes files that are the user's from then on. Unless `overwrites`, one that exists with other
// contents is a Failure, and then nothing is written.
void write_users_files(const std::filesystem::path& folder, const Files& files, bool overwrites);

// In Makefile syntax.
std::string depfile_text(const std::filesystem::path& target,
                         const std::vector<std::filesystem::path>& inputs);

}  // namespace infobind
