#pragma once

#include "generator/bind/classes/class_table.h"

namespace infobind {

// Adds overloads that take what C++ would convert to a parameter's class. No call that Java could
// make without them becomes ambiguous or goes elsewhere, unless it reinterpreted its argument.
void add_converting_overloads(Plan& plan, ClassTable& classes);

}  // namespace infobind
