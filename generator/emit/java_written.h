#pragma once

#include <string>
#include <vector>

#include "generator/emit/java_imports.h"

// What a hand-written class gets around its own members.
namespace infobind {

// It comes first, so that the class's own initialisers can call its natives. `binding` is the
// expression for the loaded glue.
std::string written_class_opening(const JavaClass& java, const std::string& binding,
                                  JavaImports& imports);
std::string written_class_closing(const JavaClass& java, JavaImports& imports);

// Generated Java as it goes into a user's file, whose lines must keep their numbers.
std::string on_one_line(const std::string& java);

}  // namespace infobind
