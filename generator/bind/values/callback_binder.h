#pragma once

#include <map>
#include <string>

#include "generator/bind/values/crossing.h"

namespace infobind {

// Plans the FunctionPointer class of each function pointer type, the first time that it is met.
class CallbackBinder {
 public:
  CallbackBinder(const Model& model, Rules& rules, ClassRegistry& classes,
                 CrossingPlanner& crossings, UniqueNames& native_names, Report& report);

  // `type` is a function or a pointer to one. A signature that cannot cross is reported and becomes
  // a plain Pointer, so that what uses it can still be bound.
  std::string class_for(const Type& type, const Site& site, const std::string& chosen_name);

 private:
  struct Planned {
    Routine call;
    Upcall upcall;
  };

  Planned plan(const Type& type, const Site& site);
  std::string twin_class(const Type& pointer, const Typedef& twin, const Site& site);
  std::string add_class(const Type& type, const Typedef* alias, const Site& site, std::string name);

  const Model& model_;
  Rules& rules_;
  ClassRegistry& classes_;
  CrossingPlanner& crossings_;
  UniqueNames& native_names_;
  Report& report_;
  std::map<std::string, const Typedef*> typedefs_;
  // The first bound typedef of each function pointer type, by that type as written.
  std::map<std::string, const Typedef*> twins_;
  std::map<std::string, std::string> known_;
};

}  // namespace infobind
