#pragma once

#include <set>

#include "generator/bind/members/function_binder.h"

namespace infobind {

// Lets Java override a class's virtual methods, through a C++ subclass that calls Java.
class VirtualBinder {
 public:
  VirtualBinder(const Model& model, ClassRegistry& classes, CrossingPlanner& crossings,
                FunctionBinder& functions, RoutineBinder& routines, HelperNatives& helpers,
                Report& report)
      : model_(model),
        classes_(classes),
        crossings_(crossings),
        functions_(functions),
        routines_(routines),
        helpers_(helpers),
        report_(report) {}

  // Does nothing unless a rule asks for it. Returns the methods that it has bound.
  std::set<const Function*> bind(size_t record);

 private:
  struct Virtual {
    const Function* function = nullptr;
    // The subclass may run its body.
    bool is_reachable = true;
  };

  void find_virtuals(size_t record, bool is_reachable, std::set<std::string>& seen,
                     std::vector<Virtual>& found) const;
  bool is_virtualized(size_t record) const;

  const Model& model_;
  ClassRegistry& classes_;
  CrossingPlanner& crossings_;
  FunctionBinder& functions_;
  RoutineBinder& routines_;
  HelperNatives& helpers_;
  Report& report_;
};

}  // namespace infobind
