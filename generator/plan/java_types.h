#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generator/plan/plan.h"

// The Java types that every binding has: primitives, their arrays and buffers, and the runtime's.
namespace infobind {

inline const std::string kPointerClass = "org.infobind.Pointer";
inline const std::string kPointerPointerClass = "org.infobind.PointerPointer";

JavaType pointer_type(std::string qualified_name);
JavaType primitive_type(std::string name);

// Reads "int", "int[]", "IntBuffer", "IntPointer", "Pointer" or "String".
std::optional<JavaType> standard_type(std::string_view name);
std::vector<std::string> standard_type_names();

// The Java primitive with the carrier's bits.
std::string primitive_of(Carrier carrier);
// The signed carrier with the bits of a Java primitive; unsigned for char.
Carrier carrier_for(std::string_view primitive);
int64_t size_of_primitive(std::string_view primitive);

// The size of what a standard type points to; absent for Pointer and for generated classes.
std::optional<int64_t> element_size(const JavaType& type);

// As Class.getCanonicalName gives it.
std::string canonical_name(const JavaType& type);
// Such as "IntPointer", "IntBuffer" or "int[]".
std::string simple_name(const JavaType& type);
std::string simple_name(std::string_view qualified_name);
// What stands before the simple name; empty if nothing does.
std::string qualifier_of(std::string_view qualified_name);
std::string qualify(std::string_view qualifier, std::string_view name);

// Adds those of `more` whose annotation type is not there yet, since Java refuses a repeat.
void merge_annotations(std::vector<std::string>& annotations, const std::vector<std::string>& more);

}  // namespace infobind
