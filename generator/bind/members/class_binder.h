#pragma once

#include <set>

#include "generator/bind/members/cast_binder.h"
#include "generator/bind/members/overload_binder.h"
#include "generator/bind/members/virtual_binder.h"

namespace infobind {

// Plans the constructors and methods of a C++ class.
class ClassBinder {
 public:
  ClassBinder(const BindContext& context, CrossingPlanner& crossings, HelperNatives& helpers,
              RoutineBinder& routines, FunctionBinder& functions, OverloadBinder& overloads)
      : context_(context),
        helpers_(helpers),
        routines_(routines),
        functions_(functions),
        overloads_(overloads),
        casts_(context, helpers, routines),
        virtuals_(context, crossings, helpers, routines, functions) {}

  // The Java superclass must be complete. `friends` are to become methods.
  void bind(size_t record, const std::vector<const Function*>& friends);

  // Gives a class that is only another name the constructors of its base.
  void forward_constructors(JavaClass& alias);

 private:
  std::vector<Candidate> candidates_of(size_t record, const std::vector<const Function*>& friends);
  void add_implicit_constructor(size_t record);
  void add_array_constructor(size_t record);
  void add_destructor(size_t record);

  const BindContext& context_;
  HelperNatives& helpers_;
  RoutineBinder& routines_;
  FunctionBinder& functions_;
  OverloadBinder& overloads_;
  CastBinder casts_;
  VirtualBinder virtuals_;
};

}  // namespace infobind
