#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "generator/bind/classes/context.h"
#include "generator/bind/link/linkage.h"
#include "generator/bind/values/crossing.h"
#include "generator/bind/values/site.h"

namespace infobind {

// Makes the FunctionPointer class of each function pointer type, the first time that it is met.
class CallbackClasses {
 public:
  // A function pointer is a type that holds other types, which its owner plans in turn.
  using PlanValue = std::function<Crossing(const Type& type, const Site& site)>;

  CallbackClasses(const BindContext& context, Linkage& linkage, PlanValue plan_value);

  // `type` is a function or a pointer to one, and `chosen_name` is from a rule or empty. A
  // signature that cannot cross is reported and becomes a plain Pointer, so that its users can
  // still be bound.
  std::string class_for(const Type& type, const Site& site, const std::string& chosen_name);

  struct Forms {
    std::vector<std::string> classes;
    // As in Choice.
    bool starts_with_table = false;
  };

  // The classes that a use takes. Only `callbackForms` makes that more than one.
  Forms forms_for(const Type& type, const Site& site);

 private:
  std::vector<Crossing> plan_parameters(const Type& function, const Site& site);
  // `position` picks among the forms of each parameter. Without one, each has its first.
  CallbackClass plan(const Type& pointer, const Site& site, std::optional<size_t> position = {});
  std::string name_after_use(const Site& site, const Routine& call) const;
  std::string class_at(const Type& pointer, const Site& site, size_t position);
  std::string twin_class(const Type& pointer, const Typedef& twin, const Site& site);
  std::string add_or_report(const Type& pointer, const Typedef* alias, const Site& site,
                            const std::string& name);
  std::string add_class(CallbackClass callback, const Type& pointer, const Typedef* alias,
                        const Site& site, std::string name);

  const BindContext& context_;
  Linkage& linkage_;
  PlanValue plan_value_;
  std::map<std::string, const Typedef*> typedefs_;
  // The first bound typedef of each function pointer type, by that type as written.
  std::map<std::string, const Typedef*> twins_;
  std::map<std::string, std::string> known_;
};

}  // namespace infobind
