#pragma once

#include "generator/plan/plan.h"

namespace infobind {

// Matches INFOBIND_THUNKS_PER_TYPE.
constexpr int kThunksPerType = 5;

// The C functions through which native code calls a CallbackClass, and their infobind_upcall.
std::string upcall_text(const JavaClass& java);
std::string upcall_row(const JavaClass& java);

}  // namespace infobind
