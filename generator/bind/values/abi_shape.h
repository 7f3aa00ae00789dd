#pragma once

#include <string>

#include "generator/plan/plan.h"

namespace infobind {

// A callback's parameter or result in the notation of infobind_upcall. A struct becomes one that
// travels in the same registers. Throws Unbindable where there is none.
std::string abi_shape(const Type& type, const NativeValue& value, const Model& model);

}  // namespace infobind
