#pragma once

#include "generator/emit/java_imports.h"

// The Java that does what C++'s implicit conversions do.
namespace infobind {

// The one method of a ConvertibleInterface.
std::string conversion_declaration(const ConvertibleInterface& interface, JavaImports& imports);
std::string conversion_text(const ImplicitConversion& conversion, const JavaClass& owner,
                            JavaImports& imports);

std::vector<std::string> converting_body(const Routine& routine, const ConvertingOverload& overload,
                                         const JavaClass& owner, JavaImports& imports);

}  // namespace infobind
