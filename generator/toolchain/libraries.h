#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "generator/model/linked_symbols.h"
#include "generator/toolchain/library_bundle.h"

namespace infobind {

// What a binding's libraries are, as the linker itself finds them.
struct Libraries {
  LinkedSymbols symbols;
  // A bundled library is named as it is in the jar.
  std::vector<std::string> link_flags;
  // Those among them that link only shared libraries.
  std::vector<std::string> shared_flags;
  std::vector<std::string> preloads;
  // Each comes after those that it needs.
  std::vector<BundledLibrary> bundled;
  // Those that are linked or preloaded.
  std::vector<ObjectFile> files;
  // They define functions that a JVM has already, which their own calls must not reach.
  bool are_shadowed = false;
};

// Reports each library that cannot be found, with the given severity. Throws a Failure if one
// cannot be read.
Libraries find_libraries(const BuildSettings& settings, const std::vector<Setting>& preloads,
                         Severity if_missing, Diagnostics& diagnostics);

}  // namespace infobind
