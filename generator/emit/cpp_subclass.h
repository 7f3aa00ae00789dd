#pragma once

#include <string>

#include "generator/plan/subclass.h"

namespace infobind {

// The definition of a C++ class whose methods call Java.
std::string subclass_text(const Subclass& subclass);

}  // namespace infobind
