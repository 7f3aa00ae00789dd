#pragma once

#include "generator/bind/routines/call_objects.h"

namespace infobind {

// Finds what a call's result and its out parameters may point into.
void plan_derived_objects(CallObjects& call);

}  // namespace infobind
