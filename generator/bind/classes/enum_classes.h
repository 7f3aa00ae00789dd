#pragma once

#include "generator/bind/classes/context.h"

namespace infobind {

// Adds a Java enum, so far without constants, for each enum that the rules enumerate.
void add_enum_classes(const BindContext& context);

}  // namespace infobind
