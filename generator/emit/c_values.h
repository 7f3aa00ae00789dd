#pragma once

#include <string>

#include "generator/emit/source_text.h"
#include "generator/model/model.h"
#include "generator/plan/native_value.h"

// How glue converts between carriers and the library's own types.
namespace infobind {

// The expression `carrier` as the library's type.
std::string from_carrier(const NativeValue& value, const std::string& carrier);

// What turns a value of the library's type into its carrier.
Surround to_carrier(const NativeValue& value, Language language);

}  // namespace infobind
