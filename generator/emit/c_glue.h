#pragma once

#include "generator/emit/emit.h"
#include "generator/model/verdict.h"

namespace infobind {

// Adds the flat C layer under c/. It is one translation unit, so that a header's static state and
// its definitions exist once.
void emit_c_glue(const Plan& plan, Files& files);

// For trials: what precedes every wrapper, with the files that it includes, and one wrapper.
std::string trial_preamble(const Plan& plan, Files& files);
Question trial_question(const NativeFunction& native, Language language);

}  // namespace infobind
