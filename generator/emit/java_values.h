#pragma once

#include <string>
#include <vector>

#include "generator/emit/java_imports.h"
#include "generator/emit/source_text.h"

// Java fragments that methods, accessors and callbacks share.
namespace infobind {

// The indentation of a statement in a method of a nested class.
constexpr size_t kBodyMargin = 8;

std::string number_to_native(const std::string& expression, const JavaType& type, Carrier carrier);
// An unsigned value keeps its magnitude in a wider Java type.
Surround number_to_java(Carrier carrier, const JavaType& type, JavaImports& imports);
// What to store for a pointer that must outlive the statement.
std::string stored_pointer(const std::string& name, const JavaValue& value, JavaImports& imports);

std::string annotation_lines(const std::vector<Annotation>& annotations);
// Such as "public static ".
std::string modifiers_of(const MemberHead& head);

// The doc comment, the annotations and the modifiers, up to where the type begins.
std::string member_opening(const MemberHead& head, const JavaType& type);

std::string parameter_declaration(const JavaType& type, const std::string& name,
                                  JavaImports& imports);

// How `owner` calls one of its own methods.
std::string callee_name(const MemberHead& method, const JavaClass& owner, JavaImports& imports);

// `statements` in braces after a signature.
std::string method_text(const std::string& opening, const std::string& result_and_name,
                        const std::vector<std::string>& parameters,
                        const std::vector<std::string>& statements,
                        const std::string& throws_clause = "");

}  // namespace infobind
