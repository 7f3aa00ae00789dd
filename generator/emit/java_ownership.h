#pragma once

#include <string>
#include <vector>

#include "generator/emit/java_imports.h"

namespace infobind {

// The Java variables that stand for the parties to a call.
struct PartyNames {
  std::string receiver;
  std::vector<std::string> arguments;
};

// One statement for each step.
std::vector<std::string> ownership_statements(const std::vector<ownership::Step>& steps,
                                              const PartyNames& names, const JavaClass& owner,
                                              JavaImports& imports);

}  // namespace infobind
