#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "generator/model/linked_symbols.h"
#include "generator/toolchain/settings.h"

namespace infobind {

struct BundledLibrary {
  // The name that the loader knows it by.
  std::string name;
  std::filesystem::path file;
};

// What a binding's libraries are, as the linker itself finds them.
struct Libraries {
  LinkedSymbols symbols;
  std::vector<std::string> link_flags;
  std::vector<std::string> preloads;
  // Each comes after those that it needs.
  std::vector<BundledLibrary> bundled;
  std::vector<std::filesystem::path> files;
};

// Reports each library that cannot be found, with the given severity. Throws a Failure if a
// tool cannot read one.
Libraries find_libraries(const BuildSettings& settings, const std::vector<Setting>& preloads,
                         Severity if_missing, Diagnostics& diagnostics);

}  // namespace infobind
