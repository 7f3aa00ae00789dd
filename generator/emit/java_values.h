#pragma once

#include <string>
#include <vector>

#include "generator/emit/java_imports.h"

// Java fragments that methods, accessors and callbacks share.
namespace infobind {

std::string number_to_native(const std::string& expression, const std::string& primitive,
                             Carrier carrier);
// An unsigned value keeps its magnitude in a wider Java type.
std::string number_to_java(const std::string& expression, Carrier carrier,
                           const std::string& primitive);

// The doc comment, the annotations and the modifiers, up to where the type begins.
std::string member_opening(const MemberHead& head, const JavaType& type);

std::string parameter_declaration(const JavaType& type, const std::string& name,
                                  JavaImports& imports);

// `statements` in braces after a signature.
std::string method_text(const std::string& opening, const std::string& result_and_name,
                        const std::vector<std::string>& parameters,
                        const std::vector<std::string>& statements);

// The private native method, and its critical twin if it has one.
std::string native_declarations(const NativeFunction& native, JavaImports& imports);

}  // namespace infobind
