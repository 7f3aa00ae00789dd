#pragma once

#include <set>

#include "generator/bind/members/function_binder.h"
#include "generator/bind/routines/override_planner.h"

namespace infobind {

// Lets Java override a class's virtual methods, through a C++ subclass that calls Java.
class VirtualBinder {
 public:
  VirtualBinder(const BindContext& context, CrossingPlanner& crossings, HelperNatives& helpers,
                RoutineBinder& routines, FunctionBinder& functions)
      : context_(context),
        crossings_(crossings),
        helpers_(helpers),
        routines_(routines),
        functions_(functions) {}

  // Does nothing unless a rule asks for it. Returns the methods that it has bound.
  std::set<const Function*> bind(size_t record);

 private:
  struct Virtual {
    const Function* function = nullptr;
    // The subclass may run its body.
    bool is_reachable = true;
  };

  // A method of the subclass. One without a planner is pure, and throws if C++ calls it.
  struct Planned {
    const Function* function = nullptr;
    std::optional<OverridePlanner> planner;
  };

  void find_virtuals(size_t record, bool is_reachable, std::set<std::string>& seen,
                     std::vector<Virtual>& found) const;
  bool is_virtualized(size_t record) const;
  bool is_asked(const Function& function, size_t record);
  std::optional<OverridePlanner> plan_override(const Function& function, size_t record);
  Override cpp_half_of(const Planned& planned) const;
  // Tells whether it has bound the Java method too.
  bool add_java_half(const Planned& planned, size_t record);
  void refuse(const Declaration& declaration, size_t record, const Unbindable& why, bool warns);

  const BindContext& context_;
  CrossingPlanner& crossings_;
  HelperNatives& helpers_;
  RoutineBinder& routines_;
  FunctionBinder& functions_;
};

}  // namespace infobind
