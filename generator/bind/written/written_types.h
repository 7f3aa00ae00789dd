#pragma once

#include "generator/bind/values/crossing_planner.h"

namespace infobind {

// Where a value stands in a hand-written native.
enum class WrittenUse { Parameter, Result, GetterResult };

// Works out the C++ type that annotated Java stands for, where no declaration says so, and has its
// crossing planned. `scope` is the class in which the Java stands. Throws Unbindable.
Crossing plan_written(const AnnotatedType& written, WrittenUse use, const JavaClass& scope,
                      const BindContext& context, CrossingPlanner& crossings);

}  // namespace infobind
