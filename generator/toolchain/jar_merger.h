#pragma once

#include <string>
#include <vector>

namespace infobind {

struct MergedJar {
  std::string module;
  std::string bytes;
};

// One module that holds the bindings of `jars`, each with all the platforms that any jar has for
// it. Without a `module`, they must all be of one binding, which then names it.
MergedJar merge_jars(const std::vector<std::string>& jars, const std::string& module);

}  // namespace infobind
