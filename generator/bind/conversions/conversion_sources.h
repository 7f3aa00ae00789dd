#pragma once

#include "generator/bind/members/function_binder.h"

namespace infobind {

// Adds a constructor for each conversion that a template or an operator makes. Without one, Java
// would choose the constructor that casts a pointer.
void add_converting_constructors(const BindContext& context, FunctionBinder& functions);

// Notes what each class is made from implicitly, and gives the classes among those an interface.
void add_implicit_sources(Plan& plan, ClassTable& classes);

}  // namespace infobind
