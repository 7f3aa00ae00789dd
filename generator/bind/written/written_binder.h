#pragma once

#include <set>
#include <string>

#include "generator/bind/routines/routine_binder.h"
#include "generator/bind/values/crossing_planner.h"
#include "infomap/java_members.h"

namespace infobind {

// Adds the Java of javaText rules to the plan, with glue for its native methods.
class WrittenBinder {
 public:
  WrittenBinder(const BindContext& context, CrossingPlanner& crossings, HelperNatives& helpers,
                RoutineBinder& routines, Plan& plan)
      : context_(context),
        crossings_(crossings),
        helpers_(helpers),
        routines_(routines),
        plan_(plan) {}

  // Puts the rule's text into `java` in place of a declaration, once for all its overloads.
  void bind(const Info& rule, JavaClass& java, const Declaration& replaced);

 private:
  void add_members(const Info& rule, const Declaration& replaced,
                   const std::vector<WrittenMember>& members, JavaClass& java);
  void add_class(const Info& rule, const Declaration& replaced, const WrittenMember& member,
                 JavaClass& outer);

  const BindContext& context_;
  CrossingPlanner& crossings_;
  HelperNatives& helpers_;
  RoutineBinder& routines_;
  Plan& plan_;
  std::set<std::string> done_;
};

}  // namespace infobind
