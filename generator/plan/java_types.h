#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generator/model/target.h"
#include "generator/plan/carrier.h"
#include "infomap/java_syntax.h"

// The Java types that every binding has: primitives, their arrays and buffers, and the runtime's.
namespace infobind {

struct JavaType {
  enum class Form { Void, Primitive, Pointer, Buffer, Array, String };

  Form form = Form::Void;
  // The qualified class of a Pointer; the primitive of a Primitive, Buffer or Array.
  std::string name = "void";
  std::vector<Annotation> annotations{};
  // The Java enum that stands for a Primitive, if any.
  std::string enum_class{};
  bool is_varargs = false;
};

inline const std::string kFunctionPointerClass = "org.infobind.FunctionPointer";
inline const std::string kPointerClass = "org.infobind.Pointer";
inline const std::string kPointerPointerClass = "org.infobind.PointerPointer";

JavaType pointer_type(std::string qualified_name);
JavaType primitive_type(std::string name);

// Reads "int", "int[]", "IntBuffer", "IntPointer", "Pointer" or "String".
std::optional<JavaType> standard_type(std::string_view name);
std::vector<std::string> standard_type_names();

int64_t size_of_primitive(std::string_view primitive);

// The size of what a standard type points to; absent for Pointer and for generated classes.
std::optional<int64_t> element_size(const JavaType& type);
// The same, where it matters that `long` and `wchar_t` differ between platforms.
std::optional<int64_t> element_size(const JavaType& type, const Target& target);

// As Class.getCanonicalName gives it.
std::string canonical_name(const JavaType& type);
// Such as "IntPointer", "IntBuffer" or "int[]".
std::string simple_name(const JavaType& type);
std::string simple_name(std::string_view qualified_name);
// What stands before the simple name; empty if nothing does.
std::string qualifier_of(std::string_view qualified_name);
std::string qualify(std::string_view qualifier, std::string_view name);

// Adds those of `more` whose annotation type is not there yet, since Java refuses a repeat.
void merge_annotations(std::vector<Annotation>& annotations, const std::vector<Annotation>& more);

}  // namespace infobind
