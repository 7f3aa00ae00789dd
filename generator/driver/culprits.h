#pragma once

#include "generator/driver/generated.h"

// The way back from an error in generated code to the declaration or the rule that it came from.
namespace infobind {

std::string origins_of(const Binding& binding, const Preset& preset);

// Adds a note for each that the errors of the compilers lead to.
void name_culprits(const Generated& generated, Diagnostics& diagnostics);

}  // namespace infobind
