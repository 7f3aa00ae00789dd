#pragma once

#include "generator/bind/classes/context.h"
#include "generator/bind/values/crossing.h"
#include "generator/bind/values/site.h"

namespace infobind {

// Completes the crossing of a C++ object, by value or not: one of a subclass may need a cast, and a
// lambda may stand for a std::function.
void add_class_forms(const Type& type, const Site& site, const BindContext& context,
                     Crossing& crossing);

// Gives a result the class of the typedef that spells it, where that names another typedef. An
// instance of a template, whose own name is made up, gets its last name if it has only one.
void narrow_result(const Type& type, const BindContext& context, Crossing& crossing);

}  // namespace infobind
