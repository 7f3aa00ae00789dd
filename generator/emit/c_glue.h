#pragma once

#include "generator/emit/emit.h"

namespace infobind {

// Adds the flat C layer under c/. It is one translation unit, so that a header's static state and
// its definitions exist once.
void emit_c_glue(const Plan& plan, Files& files);

}  // namespace infobind
