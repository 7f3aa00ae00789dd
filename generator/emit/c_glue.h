#pragma once

#include "generator/emit/files.h"
#include "generator/plan/plan.h"

namespace infobind {

// That of the files of split glue that wrap the members of template instances.
constexpr std::string_view kInstancesEnding = "_of_instances.cpp";

// Adds the flat C layer under c/. It is one translation unit, so that a header's static state and
// its definitions exist once.
void emit_c_glue(const Plan& plan, const std::string& checksum, Files& files);

// What precedes the wrappers in a trial. It adds the files that this includes.
std::string trial_preamble(const Plan& plan, Files& files);

}  // namespace infobind
