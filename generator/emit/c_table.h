#pragma once

#include <string>

#include "generator/plan/plan.h"

namespace infobind {

// The two parts of the table that the glue exports; see infobind_table.h. Only the first needs the
// bound headers.
std::string layouts_text(const Plan& plan);
std::string table_text(const Plan& plan, const std::string& checksum);

// A literal, for C and Java alike, that changes with what the two must agree on: the signatures of
// the functions and of the Java methods over them, and the names in the layouts. It does not change
// with how they are written, nor with sizes, offsets or symbols.
std::string interface_checksum(const Plan& plan);

}  // namespace infobind
