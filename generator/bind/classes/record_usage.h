#pragma once

#include <vector>

#include "generator/bind/rules/rules.h"

namespace infobind {

// For each record from outside the bound headers: whether a plain Pointer would not do for it. That
// is so where it is passed by value, is a base, or is a container that a signature mentions.
std::vector<bool> records_needing_classes(const Model& model, const Rules& rules);

}  // namespace infobind
