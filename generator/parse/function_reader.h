#pragma once

#include "generator/parse/type_reader.h"

namespace infobind {

// Reads a function, a method or a constructor. For an instance of a function template, `cursor` is
// the template and `signature` a function with the instance's type; otherwise they are the same.
Function read_function(CXCursor cursor, CXCursor signature, const Describer& describer,
                       TypeReader& types);

Visibility access_of(CXCursor member);

}  // namespace infobind
