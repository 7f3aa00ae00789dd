#pragma once

#include <string>
#include <vector>

#include "generator/bind/values/crossing_planner.h"

// What the headers say of the things that hand-written Java names. Annotations tell less than a
// declaration: @StdVector does not say whether C++ takes the vector by reference or by pointer.
namespace infobind {

// Null if the model lacks the class.
const Record* declared_class(const Type& type, const Model& model);

// Those that `count` arguments can call. `name` is qualified.
std::vector<const Function*> declared_functions(const std::string& name, size_t count,
                                                const Model& model);
// The same among the methods of a class and its bases. No name asks for its constructors.
std::vector<const Function*> declared_methods(const Type& type, const std::string& name,
                                              size_t count, const Model& model);

// Whether it is a std::string, however it is held.
bool is_byte_string(const Type& declared, const Model& model);

// Whether a value that Java gives or takes as `given` can be of the declared type instead, with no
// change to the meaning of its bits.
bool can_stand_for(const AnnotatedType& written, const GivenValue& given, const Type& declared,
                   const BindContext& context);

}  // namespace infobind
