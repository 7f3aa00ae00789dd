#pragma once

#include "generator/bind/classes/class_facts.h"

// What javac knows of types when it chooses among overloads.
namespace infobind {

// A primitive that Java may widen.
bool is_number(const JavaType& type);

// Whether a `wanted` parameter takes a `given` argument with no boxing.
bool is_subtype(const JavaType& given, const JavaType& wanted, const SharedClasses& classes);

// Whether any argument but null fits both.
bool have_common_subtype(const JavaType& a, const JavaType& b, const SharedClasses& classes);

}  // namespace infobind
