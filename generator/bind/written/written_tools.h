#pragma once

#include "generator/bind/routines/routine_binder.h"
#include "generator/bind/values/crossing_planner.h"

namespace infobind {

// What binding hand-written Java works with.
struct WrittenTools {
  const BindContext& context;
  CrossingPlanner& crossings;
  HelperNatives& helpers;
  RoutineBinder& routines;
};

}  // namespace infobind
