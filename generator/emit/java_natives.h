#pragma once

#include <string>
#include <vector>

#include "generator/emit/java_imports.h"

namespace infobind {

// The class with the native methods of one group. `binding` is the expression for the Binding.
std::string group_class_text(int number, const std::vector<const NativeFunction*>& natives,
                             const std::string& binding, JavaImports& imports);

}  // namespace infobind
