#pragma once

#include <string>

#include "generator/emit/java_imports.h"

namespace infobind {

// The overrides through which the runtime moves an address between a class and its bases.
std::string casts_text(const JavaClass& java, JavaImports& imports);

}  // namespace infobind
