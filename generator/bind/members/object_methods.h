#pragma once

#include "generator/bind/routines/routine_binder.h"

// The methods of java.lang.Object that C++ operators can stand behind.
namespace infobind {

// Adds toString() to the classes that an operator<< writes to a stream.
void bind_printing(const BindContext& context, RoutineBinder& routines);

// Applies the `equality` rules.
void bind_equality(const BindContext& context, RoutineBinder& routines);

}  // namespace infobind
