#pragma once

#include <string>
#include <vector>

#include "generator/emit/java_imports.h"

namespace infobind {

// The members for a container's PairAccess; none if it has none.
std::vector<std::string> pair_members(const JavaClass& java, JavaImports& imports);

}  // namespace infobind
