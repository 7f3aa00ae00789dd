#pragma once

#include <set>
#include <string>
#include <unordered_map>

namespace infobind {

// What the libraries that the glue links define.
struct LinkedSymbols {
  enum class Source {
    Shared,
    // A shared library that uses the C++ runtime, and so may throw even through C linkage.
    SharedCpp,
    Archive,
  };

  struct Definition {
    Source source;
    // The compiler links its library by itself, as it does libc.
    bool is_implicit;
    // On Windows, the name of its DLL. Empty if it has none.
    std::string version;
  };

  std::unordered_map<std::string, Definition> symbols;
  // Those of a linked shared library that a JVM has already, such as `step` or `compress`.
  std::set<std::string> contested;
  // A linked library whose C++ names are Microsoft's, if there is one.
  std::string library_of_msvc;
  // False where no library could be inspected, so that absence proves nothing.
  bool is_complete = false;
};

}  // namespace infobind
