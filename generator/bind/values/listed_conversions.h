#pragma once

#include "generator/bind/link/helper_natives.h"
#include "generator/bind/values/crossing.h"
#include "generator/bind/values/type_chooser.h"

// A rule may give one C++ class the Java class of another. Where C++ converts between the two, the
// glue must do so too, since their bytes differ.
namespace infobind {

// Whether C++ converts any of the listed classes to the type of this parameter.
bool lists_convertible(const Type& type, const Choice& choice, const BindContext& context);

// Each is absent where C++ has no such conversion.
std::optional<Crossing> converted_parameter(const Type& type, const JavaType& listed,
                                            const BindContext& context);
// Throws Unbindable if the result cannot be what the rule says.
std::optional<Crossing> converted_result(const Type& type, const Choice& choice,
                                         const BindContext& context, HelperNatives& helpers);

// `type` refers or points to a class. Throws Unbindable if the choice is the class of another C++
// type, whose address would be taken for that of this one.
void require_same_class(const Type& type, const Choice& choice, const BindContext& context);

}  // namespace infobind
