#pragma once

#include "generator/bind/classes/class_registry.h"

namespace infobind {

// Adds a Java enum, so far without constants, for each enum that the rules enumerate.
void add_enum_classes(const Model& model, Rules& rules, ClassRegistry& classes);

}  // namespace infobind
