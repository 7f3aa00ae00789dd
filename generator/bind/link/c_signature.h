#pragma once

#include "generator/model/model.h"
#include "generator/plan/native_function.h"

namespace infobind {

// Finishes a function whose implementation and error channel are settled: adds the parameters that
// Java's method does not have, and lists the support that it needs. Throws Unbindable if a Java
// method cannot take so many parameters.
void complete_signature(NativeFunction& native);

// Throws Unbindable if a wrapper could not convert one of the parameters.
void require_named_types(const NativeFunction& native, Language language);

// What a wrapper passes on for its Argument parameters. Without `needs_casts`, numbers and void
// pointers go as they are, which C converts by itself even where their types have no name.
cpp::Expressions call_arguments(const NativeFunction& native, bool needs_casts);

// A null pointer after a variadic function's own arguments, so that a list with a sentinel is empty
// and not garbage.
cpp::Expression end_of_arguments();

// For a function that takes the carriers as they are. Leaves its wrapper nothing to do but catch.
void call_by_address(NativeFunction& native, const cpp::Expression& address);

}  // namespace infobind
