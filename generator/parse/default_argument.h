#pragma once

#include <string>

#include "generator/parse/clang.h"

namespace infobind {

// See Parameter::default_object.
std::string default_argument_of(CXCursor parameter);

}  // namespace infobind
