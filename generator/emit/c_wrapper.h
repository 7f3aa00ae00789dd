#pragma once

#include <string>

#include "generator/model/verdict.h"
#include "generator/plan/plan.h"

namespace infobind {

// The declaration and the definition of a function's wrapper.
std::string wrapper_prototype(const Plan& plan, const NativeFunction& native);
std::string wrapper_text(const Plan& plan, const NativeFunction& native);

// The same wrapper, for a trial.
Question trial_question(const NativeFunction& native, Language language);

}  // namespace infobind
