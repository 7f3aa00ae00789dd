#pragma once

#include "generator/bind/members/member_path.h"
#include "generator/bind/routines/routine_binder.h"
#include "generator/bind/values/crossing_planner.h"

namespace infobind {

// Adds the getter and the setter of a member that only glue can reach or convert: an object, which
// has its own assignment, a string, a reference, or a field of a flattened base. Throws Unbindable
// if it can have no getter.
void add_member_routines(const Type& type, const MemberPath& path, const MemberOwner& owner,
                         const BindContext& context, CrossingPlanner& crossings,
                         RoutineBinder& routines);

}  // namespace infobind
