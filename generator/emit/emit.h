#pragma once

#include "generator/emit/files.h"
#include "generator/plan/plan.h"

namespace infobind {

// The sources of a binding, under java/, c/ and jni/. Equal plans give equal bytes.
Files emit(const Plan& plan);

}  // namespace infobind
