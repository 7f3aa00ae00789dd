#pragma once

#include <string>

#include "generator/emit/java_imports.h"

// The methods through which native code reaches Java.
namespace infobind {

// For an override of a function pointer's `call`.
std::string callback_text(const JavaClass& owner, JavaImports& imports);

// For the overrides of virtual methods, or for a lambda, whose method this declares too.
std::string overrides_text(const JavaClass& owner, JavaImports& imports);
std::string lambda_declaration(const JavaClass& interface, JavaImports& imports);

}  // namespace infobind
