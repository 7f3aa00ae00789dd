#pragma once

#include <vector>

#include "generator/bind/classes/class_registry.h"

namespace infobind {

// What the `exception` rules ask for, in the order in which glue must try the types.
std::vector<ExceptionMapping> exception_mappings(InfoMap& map, const Model& model,
                                                 const ClassRegistry& classes,
                                                 Diagnostics& diagnostics);

}  // namespace infobind
