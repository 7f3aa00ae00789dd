#pragma once

#include <string>

#include "generator/emit/java_imports.h"

namespace infobind {

// The public overloads of a routine, and the natives behind them.
std::string routine_text(const Routine& routine, const JavaClass& owner, JavaImports& imports);

}  // namespace infobind
