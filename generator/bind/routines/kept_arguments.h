#pragma once

#include "generator/bind/routines/call_objects.h"

namespace infobind {

// Finds the arguments that a receiver, or a function without one, may store or let go.
void plan_kept_arguments(CallObjects& call);

}  // namespace infobind
