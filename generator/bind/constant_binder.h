#pragma once

#include <map>
#include <string>
#include <vector>

#include "generator/bind/function_binder.h"

namespace infobind {

// Plans what enumerators, macros and constant variables become, and adds it to the global class.
class ConstantBinder {
 public:
  ConstantBinder(const Model& model, Rules& rules, CrossingPlanner& crossings,
                 FunctionBinder& functions, const Linkage& linkage, JavaClass& global,
                 Report& report);

  void bind_enum(const Enum& enumeration);
  void bind_macro(const Macro& macro);
  // Adds a field beside the getter, if the variable's value is known.
  void bind_variable(const Variable& variable, const Info& rule);

 private:
  void bind_enumerator(const Enum& enumeration, const Enumerator& enumerator, const JavaType& type,
                       const Info& rule);
  void bind_value(const Macro& macro, const Info& rule);
  void bind_at_load(const Macro& macro, const Info& rule);
  std::optional<JavaType> literal_type(const Type& type, const Constant& value,
                                       const Declaration& at);
  void add(const Declaration& declaration, ConstantField field);

  const Model& model_;
  Rules& rules_;
  CrossingPlanner& crossings_;
  FunctionBinder& functions_;
  const Linkage& linkage_;
  JavaClass& global_;
  Report& report_;
  std::map<std::string, Location> fields_;
  // How many enumerators, and which macro, have each name.
  std::map<std::string, int> enumerator_counts_;
  std::map<std::string, const Macro*> macros_;
  std::map<std::string, int64_t> enumerator_values_;
};

}  // namespace infobind
