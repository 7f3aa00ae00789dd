#pragma once

#include <string>
#include <vector>

#include "generator/bind/class_registry.h"

namespace infobind {

// The names under which rules know an enum: its own, then those of its typedefs.
std::vector<std::string> names_of(const Enum& enumeration, const Model& model);

// Adds a Java enum, so far without constants, for each enum that the rules enumerate.
void add_enum_classes(const Model& model, Rules& rules, ClassRegistry& classes);

}  // namespace infobind
