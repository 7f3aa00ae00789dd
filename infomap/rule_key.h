#pragma once

#include <string>
#include <string_view>

namespace infobind {

// The form in which keys are compared: no optional spaces, no struct, class, union or enum, and one
// spelling for each built-in type, so that "long unsigned int *" equals "unsigned long*".
std::string normalize_key(std::string_view key);

}  // namespace infobind
