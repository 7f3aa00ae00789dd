#pragma once

#include <map>
#include <string>

#include "generator/bind/routines/routine_binder.h"

namespace infobind {

// The class that a function becomes a method of.
struct Host {
  JavaClass* java = nullptr;
  // The C++ class that it stands for, if any. The function may belong to a base of that.
  std::optional<size_t> record{};
};

// Plans the Java methods of a function, a method or a constructor.
class FunctionBinder {
 public:
  FunctionBinder(const Model& model, Rules& rules, const ClassRegistry& classes,
                 CrossingPlanner& crossings, HelperNatives& helpers, RoutineBinder& routines,
                 Linkage& linkage, UniqueNames& native_names, Diagnostics& diagnostics);

  const Info& rule_of(const Function& function);

  // Each of these throws Unbindable.
  // With the first `arity` parameters. `override` is the function's place among the methods of the
  // host's subclass, if Java can override it.
  Draft draft(const Function& function, const Info& rule, const Host& host, size_t arity,
              std::optional<size_t> override = {});
  void bind(const Function& function, const Info& rule, const Host& host, size_t arity);
  // Binds the function once more, under the name of a macro that stands for it.
  void bind_alias(const Macro& macro, const Info& rule, JavaClass& java);
  // A method that evaluates a macro.
  const Routine& bind_getter(const Macro& macro, const Info& rule, JavaClass& java);

 private:
  // The C++ for a call's operands.
  struct Call {
    std::string receiver;
    std::vector<std::string> arguments;
    std::optional<size_t> override;
  };

  void plan_call(const Function& function, const Info& rule, const Host& host, Call call,
                 Draft& draft);
  std::string java_name(const Function& function, const Host& host, const Crossing& result) const;
  void construct(const Host& host, const Info& rule, std::vector<std::string> arguments,
                 Draft& draft);
  void apply_ownership(const Function& function, const Info& rule, Draft& draft);
  void apply_critical(const Function& function, const Info& rule, Draft& draft);

  const Model& model_;
  Rules& rules_;
  const ClassRegistry& classes_;
  CrossingPlanner& crossings_;
  HelperNatives& helpers_;
  RoutineBinder& routines_;
  Linkage& linkage_;
  UniqueNames& native_names_;
  Diagnostics& diagnostics_;
  std::map<std::string, const Function*> functions_;
};

// The parameter that becomes the receiver where a friend is made a method.
std::optional<size_t> receiver_parameter(const Function& function);

}  // namespace infobind
