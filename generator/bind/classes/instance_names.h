#pragma once

#include <string>

#include "generator/model/model.h"

namespace infobind {

// The class name of a template instance, from its type alone: the arguments, then the template, as
// in StringIntMap. Arguments that are values come last, as in FloatMatrix3x4.
std::string instance_name(const Record& instance, const Model& model);

// The word for one type in such a name.
std::string type_word(const Type& type, const Model& model);

}  // namespace infobind
