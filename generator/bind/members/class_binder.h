#pragma once

#include <set>

#include "generator/bind/members/cast_binder.h"
#include "generator/bind/members/member_binder.h"
#include "generator/bind/members/overload_binder.h"
#include "generator/bind/members/virtual_binder.h"

namespace infobind {

// Plans the constructors and methods of a C++ class, and has its other members planned.
class ClassBinder {
 public:
  ClassBinder(const Model& model, ClassRegistry& classes, CrossingPlanner& crossings,
              HelperNatives& helpers, RoutineBinder& routines, FunctionBinder& functions,
              MemberBinder& members, OverloadBinder& overloads, Report& report)
      : model_(model),
        classes_(classes),
        helpers_(helpers),
        routines_(routines),
        functions_(functions),
        members_(members),
        overloads_(overloads),
        report_(report),
        casts_(model, classes, helpers, routines),
        virtuals_(model, classes, crossings, functions, routines, helpers, report) {}

  // The Java superclass must be complete. `friends` are to become methods.
  void bind(size_t record, const std::vector<const Function*>& friends);

  // Gives a class that is only another name the constructors of its base.
  void forward_constructors(JavaClass& alias);

 private:
  void add_implicit_constructor(size_t record);
  void add_array_constructor(size_t record);
  void add_destructor(size_t record);

  const Model& model_;
  ClassRegistry& classes_;
  HelperNatives& helpers_;
  RoutineBinder& routines_;
  FunctionBinder& functions_;
  MemberBinder& members_;
  OverloadBinder& overloads_;
  Report& report_;
  CastBinder casts_;
  VirtualBinder virtuals_;
};

}  // namespace infobind
