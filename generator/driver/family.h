#pragma once

#include <deque>

#include "generator/driver/analysis.h"
#include "generator/driver/inputs.h"

namespace infobind {

// Takes the inputs' preset and those that it inherits as far as their plans. Parents come
// first, since a child's Java refers to their classes. Empty if one did not reach a plan.
std::deque<Analysis> analyse_family(const Inputs& inputs, AnalysisContext context,
                                    Diagnostics& diagnostics);

// The same for the first of the inputs' platforms.
std::deque<Analysis> inspect_family(const Inputs& inputs, AnalysisContext context,
                                    Diagnostics& diagnostics);

// A line for each, such as "org.example.Zlib: 12 bound, 1 skipped, 0 rules unused".
std::string summary_of(const std::deque<Analysis>& family, bool names_platform = false);

}  // namespace infobind
