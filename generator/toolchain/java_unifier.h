#pragma once

#include <string>
#include <vector>

#include "generator/emit/files.h"

namespace infobind {

// A binding's Java as it is for some platforms.
struct JavaVariant {
  std::vector<std::string> platforms;
  Files sources;
};

// One set of sources that is right on all their platforms. Throws a Failure that names a
// declaration if there can be none.
Files unify_java(std::vector<JavaVariant> variants);

}  // namespace infobind
