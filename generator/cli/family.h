#pragma once

#include <deque>

#include "generator/cli/analysis.h"
#include "generator/cli/options.h"

namespace infobind {

// Takes the command line's preset and those that it inherits as far as their plans. Parents come
// first, since a child's Java refers to their classes. Empty if one did not reach a plan.
std::deque<Analysis> analyse_family(const Options& options, AnalysisContext context,
                                    Diagnostics& diagnostics);

}  // namespace infobind
