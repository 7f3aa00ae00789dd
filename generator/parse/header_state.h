#pragma once

#include "generator/parse/translation_unit.h"

namespace infobind {

// Whether two source files that include the headers would differ from one: by a definition that the
// linker finds twice, or by a variable or a class that each has for itself.
bool has_state(const TranslationUnit& unit);

}  // namespace infobind
