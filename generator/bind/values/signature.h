#pragma once

#include <string>
#include <vector>

#include "generator/bind/rules/rules.h"

// What functions and callbacks share: turning a function type into a native function's parameters.
namespace infobind {

// Distinct Java names for the parameters.
std::vector<std::string> parameter_names(const Type& function, Rules& rules);

// Renames the documented parameters to match, and drops those that do not exist.
void align_doc(Doc& doc, const Type& function, const std::vector<std::string>& names);

// Whether the ABI of the flat C types equals that of the real ones.
bool is_directly_callable(const NativeFunction& native, const Type& function);

}  // namespace infobind
