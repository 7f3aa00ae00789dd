#pragma once

#include "generator/bind/classes/class_table.h"

namespace infobind {

// Java cannot run while an array is pinned. So if the library can store a callback, which any of
// its functions may then call, each critical overload gets a way to copy instead.
void guard_critical_calls(Plan& plan, const ClassTable& classes);

}  // namespace infobind
