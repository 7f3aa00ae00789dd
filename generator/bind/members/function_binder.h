#pragma once

#include <map>
#include <string>

#include "generator/bind/members/function_call.h"
#include "generator/bind/members/owned_results.h"
#include "generator/bind/routines/routine_binder.h"
#include "generator/bind/values/crossing_planner.h"

namespace infobind {

// Plans the Java methods of a function, a method or a constructor.
class FunctionBinder {
 public:
  FunctionBinder(const BindContext& context, CrossingPlanner& crossings, Linkage& linkage,
                 HelperNatives& helpers, RoutineBinder& routines);

  const Info& rule_of(const Function& function);

  // Each of these throws Unbindable.
  // With the first `arity` parameters. `override` is the function's place among the methods of the
  // host's subclass, if Java can override it.
  Draft draft(const Function& function, const Info& rule, const Host& host, size_t arity,
              std::optional<size_t> override = {});
  void bind(const Function& function, const Info& rule, const Host& host, size_t arity);
  // Binds the function once more, under the name of a macro that stands for it.
  void bind_alias(const Macro& macro, const Info& rule, JavaClass& java);
  // A constructor that takes the source's own object, as the target may point to it.
  void bind_conversion(const Conversion& conversion);
  // The same as an internal method of the source, for a target that a parent preset has.
  const Routine& bind_conversion_in_source(const Conversion& conversion);
  // A method that evaluates a macro.
  const Routine& bind_getter(const Macro& macro, const Info& rule, JavaClass& java);
  // A method that makes a struct from a macro such as "{.x = 1}".
  void bind_initialiser(const Macro& macro, const Info& rule, size_t record, JavaClass& java);

 private:
  std::string java_name(const Function& function, const Host& host, const Crossing& result) const;
  // Returns how many alternatives the call has.
  size_t bind_alternative(DeclaredCall declared, const Info& rule, const Host& host, size_t arity);
  // A draft without its lifetimes. Adds its parameters to `declared`.
  Draft outline(DeclaredCall& declared, const Info& rule, const Host& host, size_t arity,
                std::optional<size_t> override);
  // The same, where null stands for the default of each parameter at `defaulted`.
  Draft outline_with(const std::vector<size_t>& defaulted, DeclaredCall& declared, const Info& rule,
                     const Host& host, size_t arity, std::optional<size_t> override);
  void add_lifetimes(const DeclaredCall& declared, const Info& rule, Draft& draft) const;
  void apply_critical(const Function& function, const Info& rule, Draft& draft);

  const BindContext& context_;
  CrossingPlanner& crossings_;
  HelperNatives& helpers_;
  RoutineBinder& routines_;
  OwnedResults owned_;
  std::map<std::string, const Function*> functions_;
};

// One that the class has, but does not declare.
Function constructor_of(size_t record, const Model& model, const std::vector<TypePtr>& parameters);

// The parameter that becomes the receiver where a friend is made a method.
std::optional<size_t> receiver_parameter(const Function& function);

}  // namespace infobind
