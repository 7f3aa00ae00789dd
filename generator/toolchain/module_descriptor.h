#pragma once

#include <set>
#include <string>

namespace infobind {

// An open module that exports all its packages, and passes on all that it requires.
struct JavaModule {
  std::string name;
  std::set<std::string> required;
  // With slashes between their parts.
  std::set<std::string> packages;
};

// The bytes of module-info.class. Another start of javac would add much to a small binding's build.
std::string module_descriptor(const JavaModule& module);

}  // namespace infobind
