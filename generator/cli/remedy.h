#pragma once

#include <string>

#include "generator/report/report.h"

namespace infobind {

// A rule that would bind a skipped declaration, with a comment where it needs the author's
// knowledge. Empty if no rule helps.
std::string remedy_for(const Report::Entry& skipped, const Model& model);

}  // namespace infobind
