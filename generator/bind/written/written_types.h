#pragma once

#include "generator/bind/written/written_tools.h"

namespace infobind {

// Where a value stands in a hand-written native. A callback's arguments cross as results do.
enum class WrittenUse { Parameter, Result, GetterResult };

struct WrittenValue {
  Crossing crossing;
  // As C++ would declare it.
  TypePtr type;
};

// Works out the C++ type that annotated Java stands for, and has its crossing planned. `scope` is
// the class in which the Java stands. `declared`, unless null, is the type in a header, which
// settles what the annotations leave open. Throws Unbindable.
WrittenValue plan_written(const AnnotatedType& written, WrittenUse use, const JavaClass& scope,
                          const Type* declared, const WrittenTools& tools);

// The type that a name means inside `scope`.
JavaType written_java_type(const std::string& name, const JavaClass& scope,
                           const ClassTable& classes);

// Java makes the object for an address that C++ gives, and so needs a constructor for that.
void require_cast_constructor(const JavaType& type, const ClassTable& classes);

// @StdVector and the others that the adapters of rules have, or @StdBasicString.
Adapter written_adapter(const AnnotatedType& written);

}  // namespace infobind
