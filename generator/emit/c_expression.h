#pragma once

#include <string>

#include "generator/emit/source_text.h"
#include "generator/plan/native_function.h"

namespace infobind {

// The work of a function's wrapper as C or C++, inside `surround`. That may begin with a cast.
std::string work_text(const NativeFunction& native, const Surround& surround);

}  // namespace infobind
