#pragma once

#include <optional>
#include <vector>

#include "generator/model/model.h"
#include "generator/parse/clang.h"

// What initialisers evaluate to.
namespace infobind {

// The value of a variable's initialiser, if it is a number or a narrow string literal.
std::optional<Constant> value_of(CXCursor variable);

// The initialiser without the parentheses and implicit conversions around it.
CXCursor initializer_of(CXCursor variable);

// Whether the expression is "&global" under any casts, which C++ does not count as constant.
bool is_address_of_global(CXCursor expression);

}  // namespace infobind
