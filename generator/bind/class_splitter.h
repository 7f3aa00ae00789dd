#pragma once

#include "generator/plan/plan.h"

namespace infobind {

// A class file holds 65,535 constants and a 64 KB initialiser. This moves what the global class
// cannot hold into a chain of superclasses, from which it inherits the members.
void split_global_class(Plan& plan);

}  // namespace infobind
