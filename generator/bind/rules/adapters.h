#pragma once

#include <string>

#include "generator/plan/plan.h"
#include "infomap/info.h"
#include "infomap/java_syntax.h"

// Classes that cross as their contents: strings, vectors and smart pointers.
namespace infobind {

enum class Adapter { None, Text, Elements, Shared, Unique };

// How a signature has such a value.
enum class Holding { Value, ConstReference, Reference, ConstPointer, Pointer };

inline bool is_smart_pointer(Adapter adapter) {
  return adapter == Adapter::Shared || adapter == Adapter::Unique;
}

inline bool is_written(Holding holding) {
  return holding == Holding::Reference || holding == Holding::Pointer;
}

// The one that @StdString or its like asks for.
Adapter adapter_in(const AnnotatedType& type);
Adapter adapter_in(const Info& rule);
Adapter built_in_adapter(const Record& record);

struct Adapted {
  Adapter adapter = Adapter::None;
  Holding holding = Holding::Value;
  std::string cpp_type;
  // Of a string or a vector.
  std::string element_type;
  bool holds_objects = false;
};

NativeValue adapted_parameter(const Adapted& adapted, bool is_lasting);
NativeValue adapted_result(const Adapted& adapted);
JavaValue adapted_form(const Adapted& adapted, const JavaType& type, bool is_result);

}  // namespace infobind
