#pragma once

#include "generator/bind/classes/context.h"
#include "generator/bind/values/crossing.h"
#include "generator/bind/values/site.h"

namespace infobind {

// Completes the crossing of a C++ object, by value or not: one of a subclass may need a cast, and a
// lambda may stand for a std::function.
void add_class_forms(const Type& type, const Site& site, const BindContext& context,
                     Crossing& crossing);

}  // namespace infobind
