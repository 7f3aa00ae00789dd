#pragma once

#include <optional>
#include <vector>

#include "generator/model/model.h"
#include "generator/parse/clang.h"

// What initialisers and function bodies evaluate to and refer to.
namespace infobind {

// The value of a variable's initialiser, if it is a number or a narrow string literal.
std::optional<Constant> value_of(CXCursor variable);

// The initialiser without the parentheses and implicit conversions around it.
CXCursor initializer_of(CXCursor variable);

// Whether the expression is "&global" under any casts, which C++ does not count as constant.
bool is_address_of_global(CXCursor expression);

// Absent if the headers themselves define the function or variable.
std::optional<Symbol> symbol_of(CXCursor declaration);

// The symbols that code needs, directly or through the inline functions that it calls.
std::vector<Symbol> symbols_used_by(CXCursor code);

}  // namespace infobind
