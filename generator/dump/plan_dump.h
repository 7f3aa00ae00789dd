#pragma once

#include <string>

#include "generator/plan/plan.h"

namespace infobind {

// Each class with its members, their crossings and ownership steps, and their C functions. The
// format is for people, and may change in any release.
std::string dump_plan(const Plan& plan);

}  // namespace infobind
