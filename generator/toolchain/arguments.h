#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "generator/toolchain/process.h"

namespace infobind {

// An option with its value, in one spelling however the two were written. An input has no name. A
// response file is named "@", and its contents follow it if it exists.
struct Argument {
  std::string name;
  std::string value;
};

// Reads the words that follow GCC or clang on a command line that runs in `directory`.
std::vector<Argument> arguments_of(const Command& words, const std::filesystem::path& directory);

// Whether its value is a folder to search for headers.
bool is_include_folder(const Argument& argument);

}  // namespace infobind
