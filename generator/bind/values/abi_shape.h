#pragma once

#include <vector>

#include "generator/plan/java_class.h"

namespace infobind {

// For a callback's parameter or result that is a struct by value: the pieces of one that travels in
// the same registers. Empty for any other value. Throws Unbindable if a callback cannot pass it.
std::vector<StructPiece> abi_shape(const NativeValue& value, const Model& model);

}  // namespace infobind
