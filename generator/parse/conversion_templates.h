#pragma once

#include <vector>

#include "generator/model/model.h"
#include "generator/parse/clang.h"

namespace infobind {

// `definition` is that of a class or of a class template.
std::vector<ConversionTemplate> conversion_templates_of(CXCursor definition);

// "Point" for the template of operator<<(std::ostream&, const Point<T>&); empty for any other.
std::string template_printed_by(CXCursor function_template);

}  // namespace infobind
