#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>

namespace infobind {

// What the libraries that the glue links define.
struct LinkedSymbols {
  enum class Source {
    Shared,
    // A shared library that uses the C++ runtime, and so may throw even through C linkage.
    SharedCpp,
    Archive,
  };

  std::unordered_map<std::string, Source> symbols;
  // Those of a linked shared library that the C library has too, such as `step` or `error`.
  std::unordered_set<std::string> contested;
  // False where no library could be inspected, so that absence proves nothing.
  bool is_complete = false;
};

}  // namespace infobind
