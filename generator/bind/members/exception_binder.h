#pragma once

#include <vector>

#include "generator/bind/classes/context.h"

namespace infobind {

// What the `exception` rules ask for, in the order in which glue must try the types.
std::vector<ExceptionMapping> exception_mappings(InfoMap& map, const BindContext& context);

}  // namespace infobind
