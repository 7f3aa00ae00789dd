#pragma once

#include "generator/bind/values/crossing_planner.h"
#include "infomap/java_members.h"

namespace infobind {

// Makes `java` the class of a FunctionPointer that a rule declares by hand, with the C type that
// its `call` implies. The generated constructors stand in for its own. Throws Unbindable.
void bind_written_callback(const WrittenMember& written, JavaClass& java,
                           const BindContext& context, CrossingPlanner& crossings);

}  // namespace infobind
