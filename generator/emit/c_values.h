#pragma once

#include <string>

#include "generator/plan/plan.h"

// How glue converts between carriers and the library's own types.
namespace infobind {

// `carrier` as the library's type. C converts numbers and void pointers without a cast.
std::string from_carrier(const NativeValue& value, const std::string& carrier, bool needs_cast);

// `expression` as its carrier.
std::string to_carrier(const NativeValue& value, const std::string& expression, Language language);

}  // namespace infobind
