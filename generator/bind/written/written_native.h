#pragma once

#include <vector>

#include "generator/bind/routines/draft.h"
#include "generator/bind/values/crossing_planner.h"
#include "infomap/java_members.h"

namespace infobind {

// A native method in a javaText rule.
struct WrittenNative {
  const WrittenMember& method;
  // The other members of its class or its rule.
  const std::vector<WrittenMember>& siblings;
  // The declaration that the rule is on.
  const Declaration& replaced;
  const JavaClass& owner;
};

// Works out what C++ it stands for: a constructor, a call, or a variable's getter or setter. Throws
// Unbindable.
Draft draft_written(const WrittenNative& native, const BindContext& context,
                    CrossingPlanner& crossings, HelperNatives& helpers);

}  // namespace infobind
