#pragma once

#include <string_view>

#include "generator/model/type.h"

namespace infobind {

// Reads a type that a rule spells, such as "const Foo*&": pointers, references and const around a
// name. What the name means is left to the glue's compiler, which alone sees all the names it may
// use.
TypePtr read_type_text(std::string_view text);

}  // namespace infobind
